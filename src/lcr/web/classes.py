"""Routes for teaching: classes, their figures, and worksheets."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from lcr.classroom import statistics, worksheets
from lcr.classroom.parts import mark
from lcr.classroom.reward import reward_chances
from lcr.game.dice import STANDARD
from lcr.game.errors import RuleError
from lcr.game.record import read_record
from lcr.game.state import Game
from lcr.rooms.classroom import Classroom, ClassView
from lcr.rooms.house_rules import Word
from lcr.rooms.room import Number, Shown
from lcr.rooms.teaching import NewClass
from lcr.service.service import Service
from lcr.web.errors import bad_input
from lcr.web.rooms import BEARER, add_kind, token_of

MOST_ROLLS_CHARTED = 2_000


class Group(Shown):
    players: int
    method: Literal["exact", "simulated"]
    wins: list[int]
    true: list[float]
    million: list[float]


class Comparison(Shown):
    games: int
    groups: list[Group]
    fair_seats: str
    length_labels: list[str]
    length_counts: list[int]
    length_expected: list[float]
    mean_rolls: float | None
    true_mean_rolls: float
    million_faces: dict[str, float]


class Prospect(Shown):
    id: int
    chance: float
    fair: float
    margin: float


class Progress(Shown):
    players: list[str]
    chips: list[list[int]]
    """After each roll, from the deal on: each seat's chips, then the pot."""


class Attempt(BaseModel):
    answer: Word
    top: Number
    bottom: Annotated[int, Field(ge=1, lt=2**31)]


class Marked(Shown):
    right: bool
    comment: str


def add_classes(router: APIRouter, service: Service) -> None:
    desk, forecasts = service.desk, service.forecasts
    add_kind(router, service, "/api/classes", Classroom, NewClass, ClassView)

    @router.get("/api/classes/{code}/comparison")
    async def comparison(code: str) -> Comparison:
        """The class's games beside the true figures and a million simulated games."""
        room = (await service.ask(desk.look, code, "class")).room
        assert isinstance(room, Classroom)
        if not room.tables or room.rewarding:
            raise RuleError("This lesson has nothing to compare.")
        sizes = {len(heat.members) for heat in room.tables} | {
            each.players for each in room.endings
        }
        truths = {n: await forecasts.ask(statistics.truth, Game.deal(n, room.rules)) for n in sizes}
        return Comparison(**statistics.compare(room.endings, truths))

    @router.get("/api/classes/{code}/prospects", openapi_extra=BEARER)
    async def prospects(code: str, request: Request) -> list[Prospect]:
        """For the teacher alone: what the chips earned do to each pupil's chances."""
        room = await service.ask(desk.hosted, code, token_of(request), Classroom)
        found = await forecasts.ask(reward_chances, tuple(map(room.reward_rules, room.tables)))
        return [
            Prospect(id=pupil, chance=chance, fair=1 / len(win), margin=margin)
            for heat, (win, margin) in zip(room.tables, found, strict=True)
            for pupil, chance in zip(heat.members, win, strict=True)
        ]

    @router.get("/api/tables/{code}/progress")
    def progress(code: str) -> Progress:
        """Chips by player by roll, for the game now on the table."""
        match = desk.match(code)
        steps = zip(range(MOST_ROLLS_CHARTED + 1), statistics.turn_by_turn(match), strict=False)
        return Progress(
            players=list(match.game.players),
            chips=[[*game.chips, game.pot] for _, (game, _) in steps],
        )

    @router.post("/api/fractions")
    async def check(attempt: Attempt) -> Marked:
        """Mark an answer. Nothing is stored, and no table waits for it."""
        right, comment = mark(attempt.answer, attempt.top, attempt.bottom)
        return Marked(right=right, comment=comment)

    @router.get("/worksheet", include_in_schema=False)
    def worksheet(
        topic: worksheets.Topic,
        level: worksheets.Level = "younger",
        part: Literal["both", "sheet", "key"] = "both",
        dice: Word = STANDARD,
        seed: Annotated[int, Query(ge=0)] = 1,
        table: Word = "",
    ) -> HTMLResponse:
        match = read_record(desk.record(table)) if table else None
        with bad_input():
            sheet = worksheets.worksheet(topic, level, dice, seed, match)
        return HTMLResponse(worksheets.as_html(sheet, part, "/worksheet.css"))

    @router.get("/worksheet.css", include_in_schema=False)
    async def worksheet_style() -> Response:
        return Response(worksheets.STYLE, media_type="text/css")
