"""A room's views as server-sent events."""

from collections.abc import AsyncIterator, Awaitable

from fastapi.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from lcr.service.service import Service
from lcr.service.visit import Snapshot
from lcr.web.guard import BARE_SEND


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Middleware has no business with the events, so they go round it."""

        def routed(message: Message) -> Awaitable[None]:
            return (scope[BARE_SEND] if message.get("more_body") else send)(message)

        await super().__call__(scope, receive, routed)


async def _events(service: Service, snapshot: Snapshot) -> AsyncIterator[bytes]:
    view = chances = b""
    with service.watch(snapshot) as (channel, bell):
        while not channel.closed:
            bell.clear()
            news = b""
            if channel.snapshot.view is not view:
                view = channel.snapshot.view
                news += b"data: %b\n\n" % view
            if channel.chances and channel.chances is not chances:
                chances = channel.chances
                news += b"event: chances\ndata: %b\n\n" % chances
            yield news or b":\n\n"
            await bell.wait()


def stream(service: Service, snapshot: Snapshot) -> EventStream:
    service.channels.check_space(snapshot.room.code)
    return EventStream(_events(service, snapshot), headers={"X-Accel-Buffering": "no"})
