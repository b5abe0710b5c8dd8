"""A roll's way past FastAPI's routing and parsing, which cost about as much as the roll itself.

It takes only a well-formed roll. Everything else goes on to the route, which is the description.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lcr.rooms.room import Command
from lcr.rooms.table import Table
from lcr.service.service import Service
from lcr.web.errors import REFUSED, answer
from lcr.web.rooms import as_json, token_of

_PATH = re.compile(r"/api/tables/(\w+)/commands")
_JSON = (b"content-type", b"application/json")
_ROLL = Table.commands.model("roll")


class Express:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self.app, self.service = app, service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope["method"] == "POST" and _PATH.fullmatch(scope["path"])
        if not found or _JSON not in scope["headers"]:
            await self.app(scope, receive, send)
            return
        request, response = Request(scope, receive), None
        try:
            body = await request.body()
            if roll := _as_roll(body):
                rolled = await self.service.command(found[1], Table.kind, token_of(request), roll)
                response = as_json(rolled.view)
        except REFUSED as error:
            response = await answer(request, error)

        async def again() -> Message:
            return {"type": "http.request", "body": body}

        await (response or self.app)(scope, again, send)


def _as_roll(body: bytes) -> Command | None:
    try:
        return _ROLL.model_validate_json(body)
    except ValidationError:
        return None
