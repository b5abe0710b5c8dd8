"""A room's views as server-sent events."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi.responses import StreamingResponse

from lcr.service.service import Service
from lcr.service.visit import Snapshot


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


async def _events(service: Service, snapshot: Snapshot) -> AsyncIterator[bytes]:
    sent = None
    async with aclosing(service.watch(snapshot)) as rings:
        async for channel in rings:
            if channel.snapshot is sent:
                yield b":\n\n"
            else:
                sent = channel.snapshot
                yield b"data: " + sent.view + b"\n\n"


def stream(service: Service, snapshot: Snapshot) -> EventStream:
    return EventStream(_events(service, snapshot), headers={"X-Accel-Buffering": "no"})
