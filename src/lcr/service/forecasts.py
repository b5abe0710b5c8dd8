"""Live chances for watched tables, and the slower sums that pages ask for."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any

from lcr.chances import bounded
from lcr.game.errors import RuleError
from lcr.game.state import Game
from lcr.rooms.room import Room, Shown
from lcr.rooms.table import Table
from lcr.service.channels import Channels
from lcr.service.workshop import Workshop

_BATCH = 20
_REMEMBERED = 64


class Chances(Shown):
    version: int
    """Of the view that these belong to. Beside any other they are stale."""
    win: list[float]
    margin: float


def _wanted(room: Room) -> Game | None:
    return room.game if isinstance(room, Table) and room.live_chances else None


class Forecasts:
    def __init__(self, channels: Channels) -> None:
        self.channels = channels
        self._live, self._slow = Workshop(), Workshop()
        self._due: dict[str, None] = {}
        self._bell = asyncio.Event()
        self._answers: dict[Hashable, Any] = {}

    def close(self) -> None:
        self._live.close()
        self._slow.close()

    def notice(self, room: Room) -> None:
        """A room has changed, or gained a watcher. It keeps its place in the queue."""
        if _wanted(room) and room.code in self.channels.open:
            self._due[room.code] = None
            self._bell.set()

    async def work(self) -> None:
        """Figure the latest position of the tables that have waited longest; skip the others."""
        if not self._due:
            self._bell.clear()
            await self._bell.wait()
        jobs = []
        for code in list(self._due)[:_BATCH]:
            del self._due[code]
            channel = self.channels.open.get(code)
            if channel and not channel.chances and (game := _wanted(channel.snapshot.room)):
                jobs.append((channel, channel.snapshot, game))
        found = await self._live.run(bounded.live, [game for _, _, game in jobs]) if jobs else []
        for (channel, snapshot, _), figures in zip(jobs, found, strict=True):
            if channel.snapshot is snapshot:
                chances = Chances(version=snapshot.room.version, **figures)
                channel.chances = chances.model_dump_json().encode()
                channel.ring()

    async def now(self, room: Room) -> Chances:
        """For a screen that polls."""
        if not (game := _wanted(room)):
            raise RuleError("This table is not showing live chances.")
        figures = await self._remembered(
            (room.code, room.version), self._live, bounded.live, [game]
        )
        return Chances(version=room.version, **figures[0])

    async def once(self, job: Callable[..., Any], *needs: object) -> Any:
        """Slow work whose subject must not be kept."""
        return await self._slow.run(job, *needs)

    async def ask(self, job: Callable[[Any], Any], subject: Hashable) -> Any:
        return await self._remembered((job, subject), self._slow, job, subject)

    async def _remembered(
        self, key: Hashable, workshop: Workshop, job: Callable[[Any], Any], subject: object
    ) -> Any:
        """Everyone at a table asks the same thing at the same moment, so they share one sum."""
        if key not in self._answers:
            if len(self._answers) >= _REMEMBERED:
                del self._answers[next(iter(self._answers))]
            self._answers[key] = asyncio.ensure_future(workshop.run(job, subject))
        try:
            return await asyncio.shield(self._answers[key])
        except Exception:
            self._answers.pop(key, None)
            raise
