"""A room's views as server-sent events."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi.responses import StreamingResponse

from lcr.service.service import Service
from lcr.service.visit import Snapshot


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


async def _events(service: Service, snapshot: Snapshot) -> AsyncIterator[bytes]:
    view = chances = b""
    async with aclosing(service.watch(snapshot)) as rings:
        async for channel in rings:
            news = b""
            if channel.snapshot.view is not view:
                view = channel.snapshot.view
                news += b"data: %b\n\n" % view
            if channel.chances and channel.chances is not chances:
                chances = channel.chances
                news += b"event: chances\ndata: %b\n\n" % chances
            yield news or b":\n\n"


def stream(service: Service, snapshot: Snapshot) -> EventStream:
    service.channels.check_space(snapshot.room.code)
    return EventStream(_events(service, snapshot), headers={"X-Accel-Buffering": "no"})
