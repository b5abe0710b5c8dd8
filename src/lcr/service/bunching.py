"""Rolls that arrive together share one transaction, which is most of what a roll costs.

Only the plain case is settled here: a member's roll that is accepted, and changes one top room and
nothing else. Any other is handed back untouched, for `Desk.command` to carry out or refuse.
"""

import asyncio
from contextlib import suppress
from typing import NamedTuple, NoReturn, cast

from lcr.game.errors import RuleError
from lcr.rooms.errors import RefusalError
from lcr.rooms.room import Call, Command
from lcr.rooms.table import Table
from lcr.service.desk import Desk
from lcr.service.threads import Threads
from lcr.service.visit import Snapshot, Visit, digest
from lcr.store.database import UnavailableError
from lcr.store.transaction import Transaction

MOST = 100


class Roll(NamedTuple):
    code: str
    token: str
    command: Command


class _NotPlainError(Exception):
    pass


class _Shut:
    """A transaction that will do nothing."""

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotPlainError


def settle(desk: Desk, rolls: list[Roll]) -> list[Snapshot | None]:
    """Each step is done for all before the next, which keeps it in the processor's cache.

    A roll that is sent again is nearly always stale. If not, its receipt fails the commit.
    """
    senders = [(roll.code, digest(roll.token)) for roll in rolls]
    firsts = {roll.code: number for number, roll in reversed(list(enumerate(rolls)))}
    with desk.database.reading() as transaction:
        seats, now = transaction.seats(senders), desk.clock()
    loaded = []
    for number in firsts.values():
        row, member = seats.get(senders[number], (None, None))
        if row and row.kind == Table.kind and not row.parent:
            visit = Visit(cast(Transaction, _Shut()), now)
            loaded.append((number, visit.load(row), visit, member))
    rolled = []
    for number, table, visit, member in loaded:
        code, token, command = rolls[number]
        with suppress(RuleError, RefusalError, _NotPlainError):
            command.apply(table, Call(visit, token, member))
            rolled.append((number, table, visit, {code: digest(token, command.id)}))
    changes = [change for *_, visit, receipt in rolled for change in visit.changes(receipt)]
    saved = desk.database.save_if_next(changes) if changes else set()
    done = {number: Snapshot.of(table) for number, table, *_ in rolled if table.code in saved}
    return [done.get(number) for number in range(len(rolls))]


class Bunches:
    def __init__(self, desk: Desk, write: Threads) -> None:
        self._desk, self._write = desk, write
        self._queue: asyncio.Queue[tuple[Roll, asyncio.Future[Snapshot | None]]] = asyncio.Queue()

    async def offer(self, roll: Roll) -> Snapshot | None:
        """The room, if the roll has been committed."""
        answer = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((roll, answer))
        return cast(Snapshot | None, await answer)

    async def work(self) -> None:
        """Nothing waits for company: a bunch is whatever came during the one before."""
        bunch = [await self._queue.get()]
        bunch += (self._queue.get_nowait() for _ in range(min(self._queue.qsize(), MOST - 1)))
        try:
            settled = await self._write(settle, self._desk, [roll for roll, _ in bunch])
        except UnavailableError as error:
            bunch += (self._queue.get_nowait() for _ in range(self._queue.qsize()))
            for _, answer in bunch:
                if not answer.done():
                    answer.set_exception(error)
            return
        except Exception:  # Each is tried alone, where a fault fails only its own request.
            settled = [None] * len(bunch)
        for (_, answer), snapshot in zip(bunch, settled, strict=True):
            if not answer.done():
                answer.set_result(snapshot)
