"""A room's views as server-sent events."""

import asyncio

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from lcr.service.service import Service
from lcr.service.visit import Snapshot
from lcr.web.guard import SEQUEL


class EventStream(Response):
    """The events follow once the framework has returned, so a stream keeps none of it alive.

    That matters because the garbage collector walks every open stream while rolls wait.
    """

    media_type = "text/event-stream"

    def __init__(self, service: Service, snapshot: Snapshot) -> None:
        service.channels.check_space(snapshot.room.code)
        self._service, self._first, self.background = service, snapshot, None
        self.init_headers({"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        scope[SEQUEL] = self._pour

    async def _pour(self, receive: Receive, send: Send) -> None:
        bell, gone = asyncio.Event(), asyncio.create_task(_disconnection(receive))
        gone.add_done_callback(lambda _: bell.set())
        channel = self._service.watch(self._first, bell)
        del self._first  # Or each guest of a tournament would keep a copy of it.
        view = chances = b""
        try:
            while not (channel.closed or gone.done()):
                bell.clear()
                news = b""
                if channel.snapshot.view is not view:
                    view = channel.snapshot.view
                    news += b"data: %b\n\n" % view
                if channel.chances and channel.chances is not chances:
                    chances = channel.chances
                    news += b"event: chances\ndata: %b\n\n" % chances
                news = news or b":\n\n"
                await send({"type": "http.response.body", "body": news, "more_body": True})
                await bell.wait()
            await send({"type": "http.response.body"})
        finally:
            gone.cancel()
            self._service.channels.leave(channel, bell)


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
