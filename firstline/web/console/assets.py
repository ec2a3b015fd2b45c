"""The style sheet, scripts and icon. They hold no data, and the login page needs them."""

from functools import cache
from importlib.resources import files

from sanic.response import HTTPResponse

from ...desk import Refusal
from ..asset import Asset
from .page import Page, View
from .visit import Visit

TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@cache
def _assets() -> dict[str, Asset]:
    own = sorted(files(str(__package__)).joinpath("static").iterdir(), key=lambda file: file.name)
    sheets = [*own, files("firstline.evaluation") / "templates" / "map.css"]
    texts = {file.name: file.read_text("utf-8") for file in own if file.name.endswith((".js", ".svg"))}
    texts["console.css"] = "\n".join(file.read_text("utf-8") for file in sheets if file.name.endswith(".css"))
    return {name: Asset(text, TYPES[name.rpartition(".")[2]], {}) for name, text in texts.items()}


async def asset(visit: Visit, name: str) -> HTTPResponse:
    if (found := _assets().get(name)) is None:
        raise Refusal(404, "There is no such file.")
    return await found.serve(visit.request)


PAGE = Page([View("GET", "/static/<name>", asset, "anyone")])
