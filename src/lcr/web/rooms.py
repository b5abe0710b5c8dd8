"""The routes that every kind of room has: make, view, stream and command."""

import operator
from functools import reduce
from hmac import compare_digest
from typing import Annotated, Any
from unicodedata import normalize

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import Field, create_model

from lcr.rooms.errors import StrangerError
from lcr.rooms.room import Room, Shown, View
from lcr.service.desk import Listing
from lcr.service.service import Service
from lcr.service.visit import digest
from lcr.web.errors import bad_input
from lcr.web.stream import EventStream

BEARER: dict[str, Any] = {"security": [{"token": []}]}
Count = Annotated[int, Query(ge=0, lt=2**31)]
Password = Annotated[str | None, Field(description="Where the server asks for one.")]


class Opened(Shown):
    code: str
    host_token: str


class Place(Shown):
    """What a code leads to, and who the sender is there: 0 is the host, null a stranger."""

    kind: str
    member: int | None
    top: str
    """The room whose tokens count here: this one, or its tournament or class."""
    top_kind: str


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def as_json(body: bytes | str) -> Response:
    return Response(body, media_type="application/json")


async def _check_password(service: Service, given: str | None, token: str) -> None:
    wanted = service.desk.limits.password
    if not wanted or compare_digest(_plain(given or ""), _plain(wanted)):
        return
    if not await service.ask(service.desk.is_owner, token):
        raise StrangerError("That password is wrong." if given else "That needs the password.")


def _plain(password: str) -> str:
    """Keyboards spell an accented letter in more than one way."""
    return digest(normalize("NFC", password))


def add_kind(
    router: APIRouter, service: Service, path: str, kind: type[Room], plan: Any, view: type[View]
) -> None:
    """`plan` is the model of a request to make a room, with a method `build` that makes it."""
    desk, one = service.desk, path + "/{code}"
    command: Any = Annotated[
        reduce(operator.or_, kind.commands.models), Field(discriminator="type")
    ]
    order: Any = create_model(plan.__name__, __base__=plan, password=(Password, None))

    @router.post(one + "/commands", response_model=view, openapi_extra=BEARER)
    async def act(code: str, body: Annotated[command, Body()], request: Request) -> Response:
        """Carry out a command. A 200 means that the change is in the database."""
        return as_json((await service.command(code, kind.kind, token_of(request), body)).view)

    @router.post(path, status_code=201)
    async def make(
        request: Request, response: Response, body: Annotated[order | None, Body()] = None
    ) -> Opened:
        body = body or order()
        await _check_password(service, body.password, token_of(request))
        with bad_input():
            room = body.build()
        code, token = await service.write(desk.open, room)
        response.headers["Location"] = f"{path}/{code}"
        return Opened(code=code, host_token=token)

    @router.get(one, response_model=view)
    async def look(code: str) -> Response:
        return as_json((await service.ask(desk.look, code, kind.kind)).view)

    @router.get(one + "/events", response_class=EventStream, status_code=200)
    async def events(code: str) -> Response:
        """The view at once, then after each change. A slow reader skips to the latest."""
        return EventStream(service, await service.ask(desk.look, code, kind.kind))


def add_any_room(router: APIRouter, service: Service) -> None:
    desk = service.desk

    @router.get("/api/rooms", openapi_extra=BEARER)
    async def rooms(request: Request, skip: Count = 0) -> list[Listing]:
        """For the owner: the rooms on this server, latest first, a hundred at a time."""
        return await service.ask(desk.listing, token_of(request), skip)

    @router.get("/api/rooms/{code}")
    async def place(code: str, request: Request) -> Place:
        room, top_kind, member = await service.ask(desk.place, code, token_of(request))
        return Place(kind=room.kind, member=member, top=room.top, top_kind=top_kind)

    @router.delete("/api/rooms/{code}", status_code=204, openapi_extra=BEARER)
    async def delete(code: str, request: Request) -> None:
        """For the host: delete a room and everything in it."""
        await service.delete(code, token_of(request))
