"""Tables of six phones, on bare sockets so that the load itself takes little of the machine."""

import asyncio
import json
import re
import secrets
import time
from itertools import cycle, islice

PHONES = 6
KEPT_SECONDS = 60  # The server closes an idle connection a little later.
_VERSION = re.compile(rb'"version":(\d+)')
_MARGIN = re.compile(rb'"margin":([\d.e-]+)')
_LENGTH = re.compile(rb"content-length: (\d+)")


class Line:
    """One kept-alive connection for requests."""

    def __init__(self, port: int, token: str = "", language: str = "en") -> None:
        self.port, self.token, self.ends = port, token or secrets.token_hex(16), None
        self.used, self.language = 0.0, language

    async def ask(self, method: str, path: str, body: dict | None = None) -> bytes:
        if time.monotonic() > self.used + KEPT_SECONDS:
            self.close()
        self.ends = self.ends or await asyncio.open_connection("127.0.0.1", self.port)
        self.used = time.monotonic()
        reader, writer = self.ends
        text = json.dumps(body) if body is not None else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: lcr\r\nAuthorization: Bearer {self.token}\r\n"
            f"Accept-Language: {self.language}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(_LENGTH.search(head)[1]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{head[9:12].decode()} {answer.decode()}")
        return answer

    def close(self) -> None:
        if self.ends:
            self.ends[1].close()
        self.ends = None


class Screen(asyncio.Protocol):
    """An event stream. It notes when each version's view, and its chances, first came."""

    def __init__(self, path: str, language: str = "en") -> None:
        self.path, self.language, self.rest, self.repeats = path, language, b"", 0
        self.views: dict[int, float] = {}
        self.chances: dict[int, float] = {}

    def connection_made(self, transport) -> None:
        self.transport = transport
        headers = f"Host: lcr\r\nAccept-Language: {self.language}\r\n"
        transport.write(f"GET {self.path}/events HTTP/1.1\r\n{headers}\r\n".encode())

    def data_received(self, data: bytes) -> None:
        *events, self.rest = (self.rest + data).split(b"\n\n")
        for event in events:
            if not (found := _VERSION.search(event)):
                continue
            if b"event: chances" not in event[:40]:
                self.repeats += int(found[1]) in self.views
                self.views[int(found[1])] = time.perf_counter()
            elif float(_MARGIN.search(event)[1]) <= 0.02:
                self.chances[int(found[1])] = time.perf_counter()


class Table:
    languages = ("en",)
    """The phones of each table take these in turn."""

    def __init__(self, port: int, code: str, host_token: str = "") -> None:
        self.port, self.path = port, f"/api/tables/{code}"
        self.host = Line(port, host_token, self.languages[0])
        self.phones = [Line(port, language=each) for each in islice(cycle(self.languages), PHONES)]
        self.screens: list[Screen] = []
        self.view, self.size = {"version": 0, "rolls": 0, "turn": 1}, 0
        self.view_language = self.languages[0]

    @classmethod
    async def open(cls, port: int, chips: int = 3, live_chances: bool = False) -> "Table":
        line = Line(port)
        made = json.loads(await line.ask("POST", "/api/tables", {"chips": chips}))
        line.close()
        table = cls(port, made["code"], made["host_token"])
        for number, phone in enumerate(table.phones, 1):
            await table.send(phone, "join", name=f"Player {number}")
        await table.send(table.host, "settings", live_chances=live_chances)
        await table.send(table.host, "start")
        table.host.close()
        return table

    async def watch(self, count: int = PHONES) -> list[Screen]:
        connect = asyncio.get_running_loop().create_connection
        new = [Screen(self.path, each) for each in islice(cycle(self.languages), count)]
        for screen in new:
            await connect(lambda screen=screen: screen, "127.0.0.1", self.port)
        while not all(screen.views for screen in new):
            await asyncio.sleep(0.005)
        self.screens += new
        return new

    async def send(self, line: Line, type: str, **fields) -> None:
        body = {"id": secrets.token_hex(16), "type": type, "seen": self.view["version"], **fields}
        answer = await line.ask("POST", f"{self.path}/commands", body)
        self.view, self.size, self.view_language = json.loads(answer), len(answer), line.language

    async def roll(self) -> None:
        before = self.view
        await self.send(self.phones[before["turn"] - 1], "roll")
        if any(self.view[count] != before[count] + 1 for count in ("rolls", "version")):
            raise RuntimeError("A roll was lost or doubled.")

    async def deal_again(self) -> None:
        if self.view.get("winner"):
            await self.send(self.host, "rematch")

    def close(self) -> None:
        for line in (self.host, *self.phones):
            line.close()
        for screen in self.screens:
            screen.transport.close()
