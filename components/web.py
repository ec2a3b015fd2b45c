"""The channel behind the chat widget."""

from typing import Any

from sanic import Blueprint

from firstline.web.http import Route
from firstline.web.widget import WebSettings, WidgetApi, demo_routes
from firstline.web.widget.visitors import CHANNEL

from .channel import DeskChannel


class WebChannel(DeskChannel[WebSettings]):
    settings_type = WebSettings

    def __init__(self, settings: WebSettings) -> None:
        super().__init__(settings)
        self._api = WidgetApi(settings)

    @classmethod
    def name(cls) -> str:
        return CHANNEL

    def describe(self, base_url: str) -> str:
        return f'<script src="{base_url}/widget.js" async></script>'

    def routes(self) -> list[Route]:
        return self._api.routes()

    def site_routes(self) -> list[Route]:
        return demo_routes()

    async def open(self) -> None:
        self._api.open(self.gateway)

    def stop(self) -> None:
        self._api.stop_waiting()

    def blueprint(self, on_new_message: Any) -> Blueprint:
        blueprint = super().blueprint(on_new_message)
        blueprint.middleware("response")(self._api.add_headers)
        return blueprint
