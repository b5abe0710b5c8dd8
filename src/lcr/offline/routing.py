"""Finding the function that answers a request, and reading the request's body."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from lcr.language import t
from lcr.offline.storage import BrowserStorage
from lcr.repository.rooms import RoomRepository
from lcr.rooms.errors import BadInputError, UnknownError
from lcr.web.malformed import explain
from lcr.web.statuses import NOTHING_HERE

_adapter = cache(TypeAdapter)


class Request(NamedTuple):
    rooms: RoomRepository
    storage: BrowserStorage
    query: dict[str, str]
    body: bytes

    def parsed(self, model: Any) -> Any:
        try:
            return _adapter(model).validate_python(json.loads(self.body or "{}"))
        except ValidationError as error:
            first = error.errors()[0]
            raise BadInputError(explain({**first, "loc": ("body", *first["loc"])})) from None


class Response(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    status: int = 200


Handler = Callable[..., Any]
"""Takes the request and the named parts of its path. Returns a `Response`, or a value for JSON."""


class Route(NamedTuple):
    method: str
    path: str
    """Written as in the server's OpenAPI description."""
    handler: Handler
    needs_history: bool
    """Whether it reads logs or past games: of the room in its path, or else of every room."""

    def match(self, method: str, path: str) -> dict[str, str] | None:
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/.]+)", self.path), path)
        return found.groupdict() if found and method == self.method else None


class Router:
    def __init__(self) -> None:
        self.routes: list[Route] = []

    def on(self, method: str, path: str, history: bool = False) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.routes.append(Route(method, path, handler, history))
            return handler

        return add

    def find(self, method: str, path: str) -> tuple[Route, dict[str, str]]:
        for route in self.routes:
            if (parts := route.match(method, path)) is not None:
                return route, parts
        raise UnknownError(t(NOTHING_HERE))
