"""Starting, stopping, crashing and sharing."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

import httpx
import pytest

from databases import traces
from lcr.web import network
from serving import Server, until


def test_a_crash_loses_no_acknowledged_roll(own_server):
    host = own_server.table("Ana", "Ben", "Cy", chips=500)
    acknowledged = [host.send("start")]

    def keep_rolling():
        with suppress(httpx.HTTPError, RuntimeError):
            while True:
                acknowledged.append(host.send("roll", seen=acknowledged[-1]["version"]))

    roller = Thread(target=keep_rolling)
    roller.start()
    until(lambda: len(acknowledged) > 20)
    own_server.process.kill()
    roller.join()
    old_owner = own_server.owner
    own_server.crash_and_restart()
    assert host.view["rolls"] - acknowledged[-1]["rolls"] in (0, 1)
    assert host.like(token=old_owner).attempt("roll").status_code == 200
    stored = traces(own_server.db)
    assert not any(token.encode() in stored for token in (host.token, old_owner))


def test_robots_carry_on_after_a_restart(own_server):
    host = own_server.table(robots=2, chips=50)
    host.send("settings", pace="fast")
    host.send("start")
    own_server.crash_and_restart()
    rolls = host.view["rolls"]
    assert until(lambda: host.view["rolls"] > rolls)


def test_ctrl_c_ends_open_streams_cleanly(own_server):
    host = own_server.table()
    with httpx.stream("GET", f"{own_server.url}{host.path}/events", trust_env=False) as stream:
        lines = stream.iter_lines()
        next(lines)
        assert (own_server.stop(), own_server.process.returncode) == ("", 0)
        assert not any(line.startswith("data") for line in lines)


def test_a_port_in_use(cli, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "--port", port)
        assert (result.code, f"Port {port} is in use" in result.err) == (1, True)
        monkeypatch.setattr(network, "USUAL_PORT", port)
        with network.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port


def test_bare_lcr_opens_the_owners_link(tmp_path):
    opener = tmp_path / "browser"
    opener.write_text('#!/bin/sh\necho "$1" > opened\n')
    opener.chmod(0o755)
    env = os.environ | {"BROWSER": str(opener)}
    with subprocess.Popen([sys.executable, "-m", "lcr"], env=env, stdout=subprocess.PIPE) as lcr:
        try:
            link = until(lambda: Path("opened").exists() and Path("opened").read_text().strip())
        finally:
            lcr.terminate()
        assert "/#owner=" in link
        assert link.encode() in lcr.stdout.read()


@pytest.fixture
def wifi():
    """A laptop and a phone on a network of their own: two namespaces and a link."""
    laptop, phone = names = [f"lcr-{role}-{os.getpid()}" for role in ("laptop", "phone")]
    if (
        not shutil.which("ip")
        or subprocess.run(["ip", "netns", "add", laptop], capture_output=True).returncode
    ):
        pytest.skip("needs root and iproute2, to make network namespaces")
    try:
        for line in [
            f"netns add {phone}",
            f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}",
            f"-n {laptop} address add 192.168.77.1/24 dev wlan0",
            f"-n {phone} address add 192.168.77.2/24 dev wlan0",
            *(f"-n {name} link set {link} up" for name in names for link in ("lo", "wlan0")),
        ]:
            subprocess.run(["ip", *line.split()], check=True)
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name])


def fetch(host, method, url, token=""):
    script = """if True:
        import httpx, sys
        method, url, token = sys.argv[1:]
        print(httpx.request(method, url, headers={"Authorization": token}, trust_env=False).text)
    """
    command = [*host, sys.executable, "-c", script, method, url, f"Bearer {token}".strip()]
    return subprocess.run(command, capture_output=True, text=True).stdout


def test_phones_get_in_only_once_the_owner_lets_them(wifi):
    laptop, phone = wifi
    with Server("sqlite:///lcr.sqlite", prefix=laptop) as server:
        address = f"http://192.168.77.1:{server.port}"
        assert '"addresses":[]' in fetch(laptop, "GET", f"{server.url}/api/server")
        assert fetch(phone, "GET", f"{address}/health") == ""
        assert address in fetch(laptop, "POST", f"{server.url}/api/server/share", server.owner)
        assert "ok" in fetch(phone, "GET", f"{address}/health")


def test_share_prints_the_address_and_its_qr_code(wifi):
    with Server("sqlite:///lcr.sqlite", "--share", prefix=wifi[0]) as server:
        assert f"Phones join at http://192.168.77.1:{server.port}" in server.banner
        assert "█" in server.banner
