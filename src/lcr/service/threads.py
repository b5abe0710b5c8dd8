"""Blocking database work, off the event loop and within a time limit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from lcr.language import t_later
from lcr.repository.storage import UnavailableError
from lcr.service import logs
from lcr.store.database import BUSY_SECONDS

TIME_LIMIT_SECONDS = BUSY_SECONDS + 2

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@asynccontextmanager
async def time_limit() -> AsyncIterator[None]:
    """Work that is given up on may still commit, but a command's id makes a retry safe."""
    try:
        async with asyncio.timeout(TIME_LIMIT_SECONDS):
            yield
    except TimeoutError:
        sentence = t_later("The database cannot be used: it is locked, or slow to answer.")
        raise UnavailableError.saying(sentence) from None


class DatabaseThreads:
    def __init__(self, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, "lcr-db")
        self._last_failed = False

    async def __call__(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        context = copy_context()  # It holds the caller's language.
        try:
            async with time_limit():
                work = self._pool.submit(context.run, partial(job, *args, **kwargs))
                result = await asyncio.wrap_future(work)
        except UnavailableError:
            self._last_failed = True
            raise
        if self._last_failed:  # Kept for each pool, since a full disk stops only the writers.
            self._last_failed = False
            logs.report_database_works()
        return result

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
