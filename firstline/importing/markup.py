"""HTML and Markdown, as plain text that keeps its lines, numbered steps and links."""

import re
from collections.abc import Mapping
from functools import cache

from lxml import etree

from firstline.transcripts import well_formed

from .chats import Markup

_HTML = re.compile(r"</(?:p|div|span|a|b|i|u|em|strong|li|td|h\d|font|blockquote|html)>|<br ?/?>|<p>", re.I)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#39|#x27);")
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": " "}
_BLOCKS = frozenset(["p", "div", "li", "ol", "ul", "tr", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"])
_UNSEEN = frozenset(["script", "style", "head", "title"])
_QUOTE = re.compile(r"gmail_quote|yahoo_quoted|freshdesk_quote|moz-cite-prefix|protonmail_quote")
_SIGNATURE = re.compile(r"signature", re.I)
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\ufffe\uffff\xad]")
_IMAGE = re.compile(r"!\[[^\[\]\n]*\]\([^()\s]*\)")
_LINK = re.compile(r"\[([^\[\]\n]+)\]\(((?:https?|mailto|mention):[^()\s]+)\)")
_EMPHASIS = re.compile(r"(?<![\w*`])(\*\*|`)(?=[^\s*`])([^*`\n]+)(?<=\S)\1(?![\w*`])")
_HEADING_OR_FENCE = re.compile(r"^#{2,6} +|^```\w*$|```", re.M)


def plain_text(text: str, markup: Markup) -> str:
    text = _INVISIBLE.sub("", well_formed(text)).replace("\r\n", "\n").replace("\r", "\n")
    if markup == "html" or (markup == "unknown" and _HTML.search(text)):
        text = _from_html(text)
    elif markup != "plain":
        text = _from_markdown(unescape(text))
    lines = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", lines).strip()


def unescape(text: str) -> str:
    """Unlike `html.unescape`, this leaves the "&copy=1" of a link alone."""
    return _ENTITY.sub(lambda found: _ENTITIES.get(found[0], "'"), text)


def link(label: str, target: str) -> str:
    if not target.startswith(("http://", "https://")) or not label.strip():
        return label
    return target if label.strip().rstrip("/.…") in target else f"{label} ({target})"


def _from_markdown(text: str) -> str:
    text = _LINK.sub(lambda found: link(found[1], found[2]), _IMAGE.sub("", text))
    return _HEADING_OR_FENCE.sub("", _EMPHASIS.sub(r"\2", text))


def _from_html(html: str) -> str:
    if "<" not in html:
        html = html.replace("\n", "<br>")
    parser = _html_parser()
    parser.feed(f"<body>{html}")
    return _INVISIBLE.sub("", str(parser.close()))


@cache
def _html_parser() -> etree.HTMLParser:
    """Making one takes longer than reading a message with it."""
    return etree.HTMLParser(target=_TextWriter())  # type: ignore[arg-type]


class _TextWriter:
    """Quotes and signatures are written as plain mail marks them, so that one step removes both kinds."""

    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._parts: list[str] = []
        # For each open element: whether it is hidden, where its text starts, and its link.
        self._open: list[tuple[bool, int, str]] = [(False, 0, "")]
        self._numbers: list[int | None] = []
        self._preformatted = 0
        self._fresh_line = True

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        names = f"{attributes.get('class', '')} {attributes.get('id', '')}"
        hidden = self._open[-1][0] or tag in _UNSEEN
        if not hidden and (tag == "blockquote" or _QUOTE.search(names)):
            self._parts.append("\n> …\n")
            hidden = True
        elif not hidden and _SIGNATURE.search(names):
            self._parts.append("\n--\n")
            hidden = True
        elif not hidden:
            self._lay_out(tag, attributes)
        self._open.append((hidden, len(self._parts), attributes.get("href", "") if tag == "a" else ""))

    def end(self, tag: str) -> None:
        hidden, start, target = self._open.pop()
        if hidden:
            return
        if target:
            self._parts[start:] = [link("".join(self._parts[start:]), target)]
        if tag in ("ol", "ul"):
            self._numbers.pop()
        self._preformatted -= tag == "pre"
        if tag in _BLOCKS:
            self._new_line()

    def data(self, text: str) -> None:
        if not self._open[-1][0]:
            self._parts.append(text if self._preformatted else text.replace("\n", " "))
            self._fresh_line &= not text.strip()

    def close(self) -> str:
        text = "".join(self._parts)
        self._reset()
        return text

    def _lay_out(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "br":
            self._fresh_line = False
        if tag in _BLOCKS or tag == "br":
            self._new_line()
        self._preformatted += tag == "pre"
        if tag in ("ol", "ul"):
            first = attributes.get("start", "")[:6]
            self._numbers.append((int(first) if first.isdecimal() else 1) if tag == "ol" else None)
        elif tag == "li" and self._numbers and (number := self._numbers[-1]) is not None:
            self._parts.append(f"{number}. ")
            self._numbers[-1] = number + 1
        elif tag in ("li", "td", "th"):
            self._parts.append("- " if tag == "li" else " ")

    def _new_line(self) -> None:
        if not self._fresh_line:
            self._parts.append("\n")
        self._fresh_line = True
