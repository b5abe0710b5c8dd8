"""What rooms do by themselves. Deadlines live in the rows, so any server can fire them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lcr.service.desk import Desk
from lcr.service.threads import Threads

LOOK_SECONDS = 2.0
"""How often to look for deadlines that another server set, and may not live to fire."""
_BATCH = 200


class Timers:
    def __init__(self, desk: Desk, ask: Threads, wake: Callable[[str], Awaitable[None]]) -> None:
        self._desk, self._ask, self._wake = desk, ask, wake
        self._alarm, self._alarm_at = asyncio.Event(), float("inf")

    def notice(self, deadline: float | None) -> None:
        if deadline is not None and deadline < self._alarm_at:
            self._alarm.set()

    async def work(self) -> None:
        """Fire what is due, or sleep until something is."""
        self._alarm.clear()
        self._alarm_at = float("inf")
        deadlines, now = await self._ask(self._desk.deadlines, _BATCH), self._desk.clock()
        if due := [code for code, deadline in deadlines if deadline <= now]:
            await self._fire(due)
            return
        self._alarm_at = min([now + LOOK_SECONDS, *(at for _, at in deadlines[:1])])
        with suppress(TimeoutError):
            await asyncio.wait_for(self._alarm.wait(), self._alarm_at - now)

    async def _fire(self, due: list[str]) -> None:
        """A few at a time, so that people's commands get their turn. One fault stops no other."""
        outcomes, few = [], self._desk.database.writers
        for start in range(0, len(due), few):
            wakes = map(self._wake, due[start : start + few])
            outcomes += await asyncio.gather(*wakes, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome
