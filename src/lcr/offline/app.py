"""Answering the page, one request at a time. What a request changes is stored before its answer."""

import time
from collections.abc import Callable
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic_core import to_json

from lcr.language import ENGLISH, speaking
from lcr.offline.routes import router
from lcr.offline.routing import Request, Response
from lcr.offline.storage import BrowserStorage, Disk, OutdatedError
from lcr.repository.rooms import RoomRepository
from lcr.web.statuses import STATUS


class App:
    def __init__(self, disk: Disk, clock: Callable[[], float] = time.time) -> None:
        self._disk, self._clock = disk, clock
        self._storage: BrowserStorage | None = None

    async def answer(
        self, method: str, address: str, body: bytes, language: str = ENGLISH
    ) -> Response:
        """Raises whatever the disk raises, and then nothing has changed."""
        with speaking(language):
            return await self._answer(method, address, body)

    async def _answer(self, method: str, address: str, body: bytes) -> Response:
        while True:
            try:
                return await self._try(method, address, body)
            except OutdatedError:
                continue  # Another tab came first, so ask again of the rooms as it left them.
            except tuple(STATUS) as refusal:
                return Response(to_json({"error": str(refusal)}), status=STATUS[type(refusal)])

    async def _try(self, method: str, address: str, body: bytes) -> Response:
        url = urlsplit(address)
        route, parts = router.find(method, unquote(url.path))
        storage = await self._current_storage()
        if route.needs_history and "code" in parts:
            await storage.read_history(storage.family(parts["code"].upper()))
        elif route.needs_history:
            await storage.read_history(storage.room_rows.values())
        rooms = RoomRepository(storage, self._clock)
        result = route.handler(Request(rooms, storage, dict(parse_qsl(url.query)), body), **parts)
        if storage.unwritten:
            await storage.write()
        return result if isinstance(result, Response) else Response(to_json(result))

    async def _current_storage(self) -> BrowserStorage:
        """The copy in memory is dropped if another tab has written, or its own write has failed."""
        storage, revision = self._storage, await self._disk.revision()
        if storage is None or storage.revision != revision or storage.unwritten:
            storage = BrowserStorage(self._disk, revision)
            await storage.read_rooms()
            self._storage = storage
        return storage
