"""Blocking database work, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from lcr.store.database import BUSY_SECONDS, UnavailableError

PATIENCE = BUSY_SECONDS + 2

Needs = ParamSpec("Needs")
Result = TypeVar("Result")


class Threads:
    def __init__(self, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, "lcr-db")

    async def __call__(
        self, job: Callable[Needs, Result], *needs: Needs.args, **named: Needs.kwargs
    ) -> Result:
        """A job that is given up on may still commit, but a command's id makes a retry safe."""
        try:
            async with asyncio.timeout(PATIENCE):
                return await asyncio.wrap_future(self._pool.submit(job, *needs, **named))
        except TimeoutError:
            raise UnavailableError("it is locked, or slow to answer") from None

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
