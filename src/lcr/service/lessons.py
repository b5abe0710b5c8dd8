"""A class's figures, and worksheets."""

import asyncio
from dataclasses import replace
from typing import Literal

from lcr.classroom import statistics, worksheets
from lcr.classroom.reward import reward_chances
from lcr.game.errors import RuleError
from lcr.game.record import read_record
from lcr.game.state import Game
from lcr.language import t
from lcr.rooms.classroom.state import ANSWERS_HIDDEN, Classroom
from lcr.rooms.errors import ForbiddenError, bad_input
from lcr.rooms.models import ViewModel
from lcr.rooms.people import HOST
from lcr.rooms.room import Room
from lcr.service.service import Service


class Group(ViewModel):
    players: int
    method: Literal["exact", "simulated"]
    wins: list[int]
    true: list[float]
    million: list[float]
    """From a million simulated games or, without Numba, from as many as time allowed."""
    simulated_games: int
    margin: float


class Comparison(ViewModel):
    games: int
    groups: list[Group]
    fair_seats: str
    fair_seats_answer: Literal["Yes", "No"]
    length_labels: list[str]
    length_counts: list[int]
    length_expected: list[float]
    mean_rolls: float | None
    true_mean_rolls: float
    million_faces: dict[str, float]


class Prospect(ViewModel):
    id: int
    chance: float
    fair: float
    margin: float


async def comparison(service: Service, code: str, token: str) -> Comparison:
    room = await service.read(service.rooms.find, code, Classroom)
    if room.hides_answers and (await service.read(service.rooms.place, code, token)).member != HOST:
        raise ForbiddenError(t(ANSWERS_HIDDEN))
    sizes = {len(child.members) for child in room.playable_tables}
    sizes |= {ending.players for ending in room.endings}
    if not sizes or room.rewarding:
        raise RuleError(t("This lesson has nothing to compare."))
    truths = {
        size: await service.calculations.cached(statistics.truth, Game.deal(size, room.rules))
        for size in sizes
    }
    return Comparison(**statistics.compare(room.endings, truths))


async def prospects(service: Service, code: str, token: str) -> list[Prospect]:
    room = await service.read(service.rooms.find_for_host, code, token, Classroom)
    stacks = tuple(map(room.reward_rules, room.playable_tables))
    found = await service.calculations.cached(reward_chances, stacks)
    return [
        Prospect(id=pupil, chance=chance, fair=1 / len(win), margin=margin)
        for child, (win, margin) in zip(room.playable_tables, found, strict=True)
        for pupil, chance in zip(child.members, win, strict=True)
    ]


async def worksheet(
    service: Service,
    topic: worksheets.Topic,
    level: worksheets.Level,
    dice: str,
    seed: int,
    table: str,
    game: int | None,
) -> worksheets.Worksheet:
    """`table` is the code of a table or a class, and `game` one of its games, or else the last."""
    record = title = None
    if table:
        record = await service.read(service.rooms.record, table, game)
    if table and game is not None:
        title = (await service.read(service.rooms.find, table, Room)).game_title(game)

    def build() -> worksheets.Worksheet:
        match = read_record(record) if record else None
        with bad_input():
            return replace(worksheets.worksheet(topic, level, dice, seed, match), game_title=title)

    return await asyncio.to_thread(build)
