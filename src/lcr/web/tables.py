"""A table's routes, its past games among them."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from lcr.rooms.replay import Replay, show_replay
from lcr.rooms.seating import NewTable
from lcr.rooms.table import Table
from lcr.rooms.table_view import PastGame, TableView
from lcr.service.service import Service
from lcr.web.rooms import Count, add_kind, as_json

GameNumber = Annotated[int, Path(ge=0, lt=2**31)]


def add_tables(router: APIRouter, service: Service) -> None:
    desk = service.desk
    add_kind(router, service, "/api/tables", Table, NewTable, TableView)

    @router.get("/api/tables/{code}/record", response_model=dict[str, Any])
    async def latest_record(code: str) -> Response:
        """The latest finished game, as `lcr replay` reads it."""
        return as_json(await service.ask(desk.record, code))

    @router.get("/api/tables/{code}/games")
    async def past_games(code: str) -> list[PastGame]:
        return await service.ask(desk.past_games, code)

    @router.get("/api/tables/{code}/games/{number}/record", response_model=dict[str, Any])
    async def record(code: str, number: GameNumber) -> Response:
        return as_json(await service.ask(desk.record, code, number))

    @router.get("/api/tables/{code}/games/{number}/replay")
    def replay(code: str, number: GameNumber, start: Count = 0) -> Replay:
        return show_replay(desk.record(code, number), start)
