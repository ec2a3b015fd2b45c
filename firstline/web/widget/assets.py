"""The files that browsers fetch: the widget's one script, and the demo page."""

import json
from pathlib import Path

from ...desk.limits import MAX_IMAGE_BYTES, MAX_MESSAGE_CHARACTERS
from ...desk.office import Office
from ..asset import Asset
from ..http import Route
from .bodies import MAX_PICTURES
from .settings import WebSettings, shipped_labels

FOLDER = Path(__file__).parent
SCRIPT_PARTS = (
    "options",
    "dom",
    "storage",
    "server",
    "outbox",
    "feed",
    "chat",
    "pictures",
    "bubbles",
    "log",
    "composer",
    "panel",
    "launcher",
    "main",
)
"""They share one scope, and each uses only those before it."""
STYLE_PARTS = ("messages", "composer", "widget")
"""The last ends with the media queries, which override the rest."""
DEMO_POLICY = "default-src 'self'; img-src * data:; base-uri 'none'; frame-ancestors 'none'"


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def widget_script(office: Office, settings: WebSettings) -> Asset:
    translated = shipped_labels(office.language_code)
    person = {"person": office.phrase("person_button")}
    served = {
        "language": office.language_code,
        "labelLanguage": office.language_code if translated else "en",
        "labels": shipped_labels("en") | translated | person | settings.labels,
        "maxCharacters": MAX_MESSAGE_CHARACTERS,
        "maxPictures": MAX_PICTURES,
        "maxPictureBytes": MAX_IMAGE_BYTES,
        "css": "".join(_read(f"{name}.css") for name in STYLE_PARTS),
    }
    parts = "\n".join(_read(f"script/{name}.js") for name in SCRIPT_PARTS)
    script = f'(() => {{\n"use strict";\nconst SERVED = {json.dumps(served)};\n\n{parts}}})();\n'
    # The script is public. These let a page load it with `crossorigin`, or under an embedder policy.
    shared = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}
    return Asset(script, "text/javascript", shared)


def demo_routes() -> list[Route]:
    files = {
        "/": ("index.html", "text/html"),
        "/demo.css": ("demo.css", "text/css"),
        "/demo.js": ("demo.js", "text/javascript"),
    }
    headers = {"Content-Security-Policy": DEMO_POLICY}
    assets = {path: Asset(_read(f"demo/{name}"), kind, headers) for path, (name, kind) in files.items()}
    return [Route("GET", path, asset.serve) for path, asset in assets.items()]
