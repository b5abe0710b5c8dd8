"""The running service: transactions in threads, then news to screens, and timers."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, suppress
from typing import ParamSpec, TypeVar

from lcr.rooms.errors import UnknownError
from lcr.rooms.room import Command
from lcr.service.channels import Channel, Channels
from lcr.service.desk import Desk
from lcr.service.forecasts import Forecasts
from lcr.service.visit import Snapshot
from lcr.store.database import CONNECTIONS, UnavailableError

SWEEP_SECONDS = 5.0
_BATCH = 200

Needs = ParamSpec("Needs")
Result = TypeVar("Result")
log = logging.getLogger("lcr")


class Service:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.channels = desk, Channels()
        self.forecasts = Forecasts(self.channels)
        self._threads = ThreadPoolExecutor(CONNECTIONS, "lcr-db")
        self._alarm, self._alarm_at = asyncio.Event(), float("inf")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        jobs = (self._keep_time, self._sweep, self.forecasts.work)
        tasks = [asyncio.create_task(_forever(job)) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self.forecasts.close()
            self._threads.shutdown(cancel_futures=True)

    async def ask(
        self, job: Callable[Needs, Result], *needs: Needs.args, **named: Needs.kwargs
    ) -> Result:
        """Run one of the desk's blocking methods."""
        return await asyncio.wrap_future(self._threads.submit(job, *needs, **named))

    async def command(self, code: str, kind: str, token: str, command: Command) -> Snapshot:
        changed = await self.ask(self.desk.command, code, kind, token, command)
        self._announce(changed)
        if (
            command.type == "end"
        ):  # A lesson's tables are gone, and their screens should hear at once.
            await self._catch_up(self.channels.within(changed[0].room.code))
        return changed[0]

    async def delete(self, code: str, token: str) -> None:
        await self.ask(self.desk.delete, code, token)
        for each in [code.upper(), *self.channels.within(code.upper())]:
            self.channels.end(each)

    async def watch(self, snapshot: Snapshot) -> AsyncGenerator[Channel, None]:
        async with aclosing(self.channels.watch(snapshot)) as rings:
            async for channel in rings:
                self.forecasts.notice(channel.snapshot.room)
                yield channel
                break
            # A change may have been committed between the look and the subscription.
            with suppress(UnavailableError):
                await self._catch_up([snapshot.room.code])
            async for channel in rings:
                yield channel

    def _announce(self, changed: Iterable[Snapshot]) -> None:
        for snapshot in changed:
            self.channels.publish(snapshot)
            self.forecasts.notice(snapshot.room)
            deadline = snapshot.room.deadline
            if deadline is not None and deadline < self._alarm_at:
                self._alarm.set()

    async def _keep_time(self) -> None:
        """Fire what is due, then sleep until the next deadline. Deadlines live in the rows."""
        self._alarm.clear()
        self._alarm_at = float("inf")
        deadlines, now = await self.ask(self._deadlines), self.desk.clock()
        due = [code for code, deadline in deadlines if deadline <= now]
        fired = await asyncio.gather(*map(self._wake, due), return_exceptions=True)
        for outcome in fired:
            if isinstance(outcome, Exception):
                raise outcome
        if not due:
            self._alarm_at = min([now + SWEEP_SECONDS, *(at for _, at in deadlines[:1])])
            with suppress(TimeoutError):
                await asyncio.wait_for(self._alarm.wait(), self._alarm_at - now)

    def _deadlines(self) -> list[tuple[str, float]]:
        with self.desk.reading() as visit:
            return list(visit.transaction.deadlines(_BATCH))

    async def _wake(self, code: str) -> None:
        with suppress(UnknownError):
            self._announce(await self.ask(self.desk.wake, code))

    async def _sweep(self) -> None:
        await asyncio.sleep(SWEEP_SECONDS)
        self.channels.beat()
        await self._catch_up(list(self.channels.open))

    async def _catch_up(self, codes: list[str]) -> None:
        """Bring watched rooms up to their rows, which another process may have changed."""
        versions = await self.ask(self._versions, codes)
        for code in codes:
            channel = self.channels.open.get(code)
            if channel and versions.get(code) != channel.snapshot.room.version:
                try:
                    self._announce([await self.ask(self.desk.look, code)])
                except UnknownError:
                    self.channels.end(code)

    def _versions(self, codes: list[str]) -> dict[str, int]:
        versions: dict[str, int] = {}
        for start in range(0, len(codes), _BATCH):
            with self.desk.reading() as visit:
                versions |= visit.transaction.versions(codes[start : start + _BATCH])
        return versions


async def _forever(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            log.error("%s", error, exc_info=not isinstance(error, UnavailableError))
            await asyncio.sleep(1)
