"""One request to the console, as a page's handler sees it."""

import asyncio
import hmac
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, unquote

from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from ...desk import Desk, Refusal
from ...desk.accounts import Account
from ...desk.inbox import count_open
from ...desk.secrecy import storable
from ...review import CurrentModel, Reviewed
from .page import Link
from .rendering import render

ROOT = "/console"
SESSION_COOKIE, GUEST_COOKIE, NOTICE_COOKIE = "firstline_session", "firstline_guest", "firstline_notice"
MAX_NOTICE_CHARACTERS = 300


def is_from_script(request: Request) -> bool:
    return bool(request.headers.get("X-Requested-With") == "fetch")


@dataclass
class Visit:
    request: Request
    links: Sequence[Link]
    known_as: Account | None
    secret: str
    """The session's token, or before a login the browser's own. Forms are tied to it."""
    form: dict[str, str] = field(default_factory=dict)

    @property
    def desk(self) -> Desk:
        desk: Desk = self.request.app.ctx.desk
        return desk

    @property
    def account(self) -> Account:
        assert self.known_as, "Only a view that is open to anyone has no account."
        return self.known_as

    @property
    def scenarios(self) -> CurrentModel | None:
        """Of the model that is serving just now. None if that has no ScenarioPolicy."""
        try:
            current: CurrentModel = self.request.app.ctx.bot.scenarios
        except KeyError:
            return None
        return current

    def need_scenarios(self) -> CurrentModel:
        if (current := self.scenarios) is None:
            raise Refusal(404, "This bot has no scenarios. List ScenarioPolicy in config.yml and train.")
        return current

    async def reviewed(self) -> Reviewed:
        """On a thread, since a change to review.yml is applied first."""
        return await asyncio.to_thread(self.need_scenarios().reviewed)

    @property
    def is_refresh(self) -> bool:
        """An open page is fetching itself, to bring its live parts up to date."""
        return is_from_script(self.request)

    @property
    def base_url(self) -> str:
        is_forwarded_tls = self.request.headers.get("X-Forwarded-Proto", "").startswith("https")
        return (
            self.desk.settings.public_url
            or f"{'https' if is_forwarded_tls else 'http'}://{self.request.host}"
        )

    @property
    def csrf(self) -> str:
        return self.sign("csrf", self.secret)

    def sign(self, *parts: str) -> str:
        return hmac.new(self.desk.secret, json.dumps(["console", *parts]).encode(), "sha256").hexdigest()

    def is_signed(self, signature: str, *parts: str) -> bool:
        return signature.isascii() and hmac.compare_digest(signature, self.sign(*parts))

    def query(self, name: str) -> str:
        return storable(self.request.args.get(name, "")).strip()

    def given(self, name: str) -> str:
        return self.form.get(name, "")

    def choice(self, name: str, options: Sequence[Any]) -> Any:
        if (value := self.given(name)) not in options:
            raise Refusal(400, f"`{name}` must be one of: {', '.join(map(repr, options))}.")
        return value

    def set_cookie(self, answer: HTTPResponse, name: str, value: str, seconds: int) -> None:
        answer.cookies[name] = value
        # Lax, or a link in a notice would always lead to the login.
        settings = {"path": ROOT, "httponly": True, "samesite": "Lax", "max-age": seconds}
        for key, setting in (settings | {"secure": self.base_url.startswith("https")}).items():
            answer.cookies[name][key] = setting

    def redirect(self, path: str, notice: str = "") -> HTTPResponse:
        """To a path under the console's root. The next page shows the notice once."""
        answer = response.redirect(ROOT + path, status=303)
        if notice := notice[:MAX_NOTICE_CHARACTERS]:
            self.set_cookie(answer, NOTICE_COOKIE, f"{self.sign('notice', notice)}.{quote(notice, '')}", 60)
        return answer

    async def render(self, template: str, status: int = 200, **values: Any) -> HTTPResponse:
        cookie = "" if self.is_refresh else self.request.cookies.get(NOTICE_COOKIE, "")
        signature, _, notice = unquote(cookie).partition(".")
        counts = await self.desk.database.read(count_open, self.account.id) if self.known_as else {}
        frame = {
            "me": self.known_as,
            "csrf": self.csrf,
            "links": self.links,
            "counts": counts,
            "notice": notice if self.is_signed(signature, "notice", notice) else "",
            "error": "",
            "zone": self.desk.settings.zone,
            "now": time.time(),
        }
        answer = response.html(render(template, frame | values), status)
        if cookie:
            self.set_cookie(answer, NOTICE_COOKIE, "", 0)
        return answer
