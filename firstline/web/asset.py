"""A file that browsers fetch: compressed, and sent again only when it has changed."""

import gzip
import hashlib

from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse


class Asset:
    def __init__(self, text: str, media_type: str, headers: dict[str, str]) -> None:
        self._content, self._type = text.encode(), f"{media_type}; charset=utf-8"
        self._packed = gzip.compress(self._content)
        self._tag = f'"{hashlib.sha256(self._content).hexdigest()[:32]}"'
        self._headers = {
            "ETag": f"W/{self._tag}",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        } | headers

    async def serve(self, request: Request) -> HTTPResponse:
        headers = dict(self._headers)
        if self._tag in request.headers.get("If-None-Match", ""):
            return response.empty(304, headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return response.raw(self._packed, 200, headers | {"Content-Encoding": "gzip"}, self._type)
        return response.raw(self._content, 200, headers, self._type)
