"""Getting committed views to the screens that watch them."""

import asyncio
from collections.abc import AsyncGenerator

from lcr.service.visit import Snapshot


class Channel:
    """Holds only the latest view, so a slow reader skips ahead and nothing piles up."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.chances = b""
        """For this very snapshot, once they are known."""
        self.closed = False
        self.readers: set[asyncio.Event] = set()

    def ring(self) -> None:
        for reader in self.readers:
            reader.set()


class Channels:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self.open: dict[str, Channel] = {}
        self.closing = False

    def publish(self, snapshot: Snapshot) -> None:
        channel = self.open.get(snapshot.room.code)
        if channel and snapshot.room.version > channel.snapshot.room.version:
            channel.snapshot, channel.chances = snapshot, b""
            channel.ring()

    def beat(self) -> None:
        """Make every stream say something, so that screens can tell quiet from lost."""
        for channel in self.open.values():
            channel.ring()

    def within(self, parent: str) -> list[str]:
        return [code for code, each in self.open.items() if each.snapshot.room.parent == parent]

    def end(self, code: str) -> None:
        if channel := self.open.get(code):
            channel.closed = True
            channel.ring()

    def close(self) -> None:
        self.closing = True
        self.beat()

    async def watch(self, snapshot: Snapshot) -> AsyncGenerator[Channel, None]:
        """Yields the room's channel at once, and again whenever it rings."""
        code, bell = snapshot.room.code, asyncio.Event()
        channel = self.open.setdefault(code, Channel(snapshot))
        self.publish(snapshot)
        channel.readers.add(bell)
        try:
            while not (self.closing or channel.closed):
                bell.clear()
                yield channel
                await bell.wait()
        finally:
            channel.readers.remove(bell)
            if not channel.readers:
                del self.open[code]
