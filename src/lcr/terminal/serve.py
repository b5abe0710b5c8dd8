"""The command `serve`, which bare `lcr` also runs."""

import re
import sys
import threading
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from lcr.game.errors import RuleError

if TYPE_CHECKING:
    from lcr.store.database import Database
    from lcr.web.server import Server

Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="LCR_DB",
        help="sqlite:///FILE. The default is a file in your data folder.",
    ),
]


def open_database(url: str | None) -> "Database":
    from lcr.store.database import Database
    from lcr.terminal.files import data_folder

    return Database(url or f"sqlite:///{data_folder() / 'lcr.sqlite'}")


def serve(
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="Default: 8000, or the next one free."),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on this network join.")
    ] = False,
    db: Db = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address to show, behind a proxy.")
    ] = None,
    browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Serve the table to browsers and phones."""
    from lcr.service.desk import Desk
    from lcr.service.service import Service
    from lcr.web import network
    from lcr.web.server import Server

    if share and host and network.is_loopback(host):
        raise RuleError(f"--share cannot work with --host {host}, which only this machine reaches.")
    if public_url and not re.fullmatch(r"https?://[^\s/?#]+/?", public_url):
        raise RuleError("--public-url is an address with no path, like https://dice.example.org.")
    host = host or (network.EVERYWHERE if share else network.LOOPBACK)
    with closing(open_database(db)) as database, network.listen(host, port) as listener:
        desk = Desk(database)
        owner = desk.new_owner()
        server: Server = Server(
            Service(desk),
            listener,
            public_url and public_url.rstrip("/"),
            lambda: _welcome(server, owner, browser),
        )
        with suppress(KeyboardInterrupt):
            server.run()


def _welcome(server: "Server", owner: str, browser: bool) -> None:
    import webbrowser

    import segno

    link = f"{server.local_url}/#owner={owner}"
    print(f"Left Center Right is at {server.local_url}")
    print(f"Your owner's link opens every table here, so keep it to yourself:\n  {link}")
    if addresses := server.addresses():
        print(f"Phones join at {addresses[0]}")
        segno.make_qr(addresses[0]).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
        if addresses[1:]:
            print(f"If that fails, try {' or '.join(addresses[1:])}")
    elif server.shared:
        print("This machine is on no network, so phones cannot join yet.")
    print("Ctrl-C stops the server. Games are kept.", flush=True)
    if browser:
        # A browser that runs in the terminal would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
