"""Chances over HTTP: for a set of rules, for a table now, and through a past game."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from lcr.chances import bounded
from lcr.game.guide import headline
from lcr.game.state import Game
from lcr.rooms.errors import ForbiddenError
from lcr.rooms.house_rules import HouseRules
from lcr.rooms.room import Shown
from lcr.rooms.table import MAX_SEATS, Table
from lcr.service.forecasts import Chances
from lcr.service.service import Service
from lcr.web.errors import bad_input
from lcr.web.tables import GameNumber


class Question(HouseRules):
    """Unless `first` is a seat's number, the seats are counted from whoever starts."""

    players: Annotated[int, Field(ge=2, le=MAX_SEATS)]


class Outlook(Shown):
    headline: str
    method: Literal["exact", "simulated"]
    games: int | None
    unfinished: int
    win: list[float]
    margin: float
    mean_rolls: float
    mean_turns: float
    median_rolls: int
    p90_rolls: int
    minutes: float
    pace: float
    bar_width: int
    bars: list[tuple[int, float]]
    """Each bar of the length histogram: its first roll, and its chance."""


class Story(Shown):
    players: list[str]
    rolls: list[int]
    win: list[list[float]]
    margin: float
    swing_step: int
    swing_seat: int
    swing: str


def add_odds(router: APIRouter, service: Service) -> None:
    desk, forecasts = service.desk, service.forecasts

    @router.post("/api/odds")
    async def outlook(question: Question) -> Outlook:
        first = question.first if isinstance(question.first, int) else 1
        with bad_input():
            game = Game.deal(question.players, question.rules(), first)
        return Outlook(headline=headline(game.rules), **await forecasts.ask(bounded.outlook, game))

    @router.get("/api/tables/{code}/chances")
    async def chances(code: str) -> Chances:
        """What the stream sends as `event: chances`."""
        return await forecasts.now((await service.ask(desk.look, code, "table")).room)

    @router.get("/api/tables/{code}/games/{number}/chances")
    async def story(code: str, number: GameNumber) -> Story:
        table = (await service.ask(desk.look, code, "table")).room
        if isinstance(table, Table) and table.lesson and table.lesson.activity == "reward":
            raise ForbiddenError("In the reward game, only the teacher sees the chances.")
        record = await service.ask(desk.record, code, number)
        return Story(**await forecasts.ask(bounded.story, record))
