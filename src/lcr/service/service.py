"""The running service: transactions in threads, then news to screens and to other servers."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from lcr.rooms.errors import UnknownError
from lcr.rooms.room import Command
from lcr.service import logs
from lcr.service.bunching import Bunches, Roll
from lcr.service.channels import Channel, Channels
from lcr.service.desk import Desk
from lcr.service.forecasts import Forecasts
from lcr.service.limits import DAY
from lcr.service.relay import Relay
from lcr.service.threads import Threads
from lcr.service.timers import Timers
from lcr.service.visit import CODE, Snapshot
from lcr.store.database import ANYTHING, READERS

EXPIRY_SECONDS = 600.0


class Service:
    """`ask` and `write` run the desk's methods. Reading goes on while writers are held up."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.channels = desk, Channels(desk.limits)
        self.ask, self.write = Threads(READERS), Threads(desk.database.writers)
        self.forecasts = Forecasts(self.channels)
        self._bunches = Bunches(desk, self.write)
        self._timers = Timers(desk, self.ask, self._wake)
        self._relay = Relay(desk, self.ask, self.channels, self._show)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        relay = self._relay
        jobs = [self._bunches.work, self._timers.work, self.forecasts.work]
        jobs += [relay.send, relay.catch_up, relay.sweep]
        jobs += [self._expire] if self.desk.limits.days else []
        tasks = [asyncio.create_task(_forever(job)) for job in jobs]
        try:
            with self.desk.database.listening(relay.ear()):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            for each in (self.forecasts, self.ask, self.write):
                each.close()

    async def command(self, code: str, kind: str, token: str, command: Command) -> Snapshot:
        channel = self.channels.open.get(code)
        child = channel and channel.snapshot.room.parent
        plain = command.type == "roll" and CODE.fullmatch(code) and not child
        rolled = await self._bunches.offer(Roll(code, token, command)) if plain else None
        if rolled:
            changed = [rolled]
        else:
            changed = await self.write(self.desk.command, code, kind, token, command)
        self._announce(changed)
        if command.type == "end":  # Of a lesson, whose tables go with it.
            self._announce_deletion()
        return changed[0]

    async def delete(self, code: str, token: str) -> None:
        await self.write(self.desk.delete, code, token)
        self._announce_deletion()

    def watch(self, snapshot: Snapshot, bell: asyncio.Event) -> Channel:
        """The room's channel, which rings the bell until `channels.leave`."""
        channel = self.channels.join(snapshot, bell)
        self.forecasts.notice(channel.snapshot.room)
        if len(channel.readers) == 1:
            self._relay.check(snapshot.room.code)  # It may have changed since the look.
        return channel

    def _show(self, snapshot: Snapshot) -> None:
        self.channels.publish(snapshot)
        self.forecasts.notice(snapshot.room)

    def _announce(self, changed: Iterable[Snapshot]) -> None:
        for snapshot in changed:
            self._show(snapshot)
            self._timers.notice(snapshot.room.deadline)
            self._relay.tell(snapshot.room.code)

    def _announce_deletion(self) -> None:
        self._relay.check(ANYTHING)
        self._relay.tell(ANYTHING)

    async def _wake(self, code: str) -> None:
        with suppress(UnknownError):
            self._announce(await self.write(self.desk.wake, code))

    async def _expire(self) -> None:
        if await self.write(self.desk.expire):
            self._announce_deletion()
        else:
            await asyncio.sleep(min(EXPIRY_SECONDS, (self.desk.limits.days or 1) * DAY))


async def _forever(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            logs.report(error)
            await asyncio.sleep(1)
