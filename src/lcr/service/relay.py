"""Keeping this server's screens up with what other processes commit."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from lcr.service.channels import Channels
from lcr.service.desk import Desk
from lcr.service.threads import Threads
from lcr.service.visit import Snapshot
from lcr.store.database import ANYTHING

SWEEP_SECONDS = 5.0
"""Every watched room is held against its row this often, in case a notice was lost."""
_GATHER_SECONDS = 0.04
_MOST_NAMED = 500  # A notice holds 8,000 bytes.


class _Codes:
    """A set that can be waited for."""

    def __init__(self) -> None:
        self._codes: set[str] = set()
        self._bell = asyncio.Event()

    def add(self, codes: Iterable[str]) -> None:
        self._codes.update(codes)
        if self._codes:
            self._bell.set()

    async def take(self) -> set[str]:
        await self._bell.wait()
        self._bell.clear()
        codes, self._codes = self._codes, set()
        return codes


class Relay:
    def __init__(
        self, desk: Desk, ask: Threads, channels: Channels, show: Callable[[Snapshot], None]
    ) -> None:
        self._desk, self._ask, self._channels, self._show = desk, ask, channels, show
        self._to_tell, self._to_check = _Codes(), _Codes()

    def tell(self, *codes: str) -> None:
        """These rooms have been changed here."""
        if self._desk.database.shared:
            self._to_tell.add(codes)

    def check(self, *codes: str) -> None:
        """These rooms may have been changed behind our back."""
        watched = self._channels.open
        self._to_check.add(watched if ANYTHING in codes else watched.keys() & codes)

    def ear(self) -> Callable[[str], None]:
        """What the database's own thread calls with a notice."""
        loop = asyncio.get_running_loop()

        def hear(notice: str) -> None:
            with suppress(RuntimeError):  # The server has just stopped.
                loop.call_soon_threadsafe(self.check, *notice.split())

        return hear

    async def send(self) -> None:
        """After the commit and in bunches, because a NOTIFY makes commits go one at a time."""
        codes = await self._to_tell.take()
        notice = " ".join(codes) if len(codes) <= _MOST_NAMED else ANYTHING
        await self._ask(self._desk.database.notify, notice)
        await asyncio.sleep(_GATHER_SECONDS)

    async def catch_up(self) -> None:
        codes, watched = await self._to_check.take(), self._channels.open
        seen = {code: watched[code].snapshot.room.version for code in codes if code in watched}
        changed, gone = await self._ask(self._desk.changes, seen)
        for snapshot in changed:
            self._show(snapshot)
        for code in gone:
            self._channels.end(code)

    async def sweep(self) -> None:
        await asyncio.sleep(SWEEP_SECONDS)
        self.check(ANYTHING)
