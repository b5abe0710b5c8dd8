"""The least that a roll could cost on lcr's stack: commit one row, and tell the listeners.

python bare_endpoint.py DATABASE_URL PORT MESSAGE_BYTES
"""

import asyncio
import gc
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

url, port, size = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
threads = ThreadPoolExecutor(1 if url.startswith("sqlite") else 4)
if url.startswith("sqlite"):
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    sa.event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
rows = sa.Table("rows", sa.MetaData(), sa.Column("code", sa.Text), sa.Column("message", sa.Text))
rows.create(engine)
INSERT = sa.insert(rows)
listeners: dict[str, set[asyncio.Queue[bytes]]] = defaultdict(set)
app = FastAPI()


class Command(BaseModel):
    seen: int


def commit(code: str, message: str) -> None:
    with engine.begin() as connection:
        connection.execute(INSERT, {"code": code, "message": message})


@app.post("/api/tables/{code}/commands")
async def roll(code: str, command: Command) -> Response:
    version = command.seen + 1
    message = f'{{"version":{version},"rolls":{version},"turn":1,"padding":"{"x" * size}'
    message = message[: size - 2] + '"}'
    await asyncio.wrap_future(threads.submit(commit, code, message))
    for queue in listeners[code]:
        queue.put_nowait(f"data: {message}\n\n".encode())
    return Response(message, media_type="application/json")


@app.get("/api/tables/{code}/events")
async def events(code: str) -> StreamingResponse:
    async def messages():
        listeners[code].add(queue := asyncio.Queue())
        try:
            yield b'data: {"version":0}\n\n'
            while True:
                yield await queue.get()
        finally:
            listeners[code].remove(queue)

    return StreamingResponse(messages(), media_type="text/event-stream")


gc.freeze()
gc.set_threshold(50_000)
uvicorn.run(app, port=port, log_level="error", lifespan="off", timeout_keep_alive=75)
