"""Where the server listens, and the addresses at which phones can reach it."""

import errno
import os
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT, PORTS_TRIED = 8000, 50
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "virtual",
    "vmware",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "bridge",
    "hyper-v",
    "wsl",
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_everywhere(host: str) -> bool:
    return host in (EVERYWHERE, "::")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home or school network first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(
        key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168."), pair[1].is_global)
    )
    return list(dict.fromkeys(str(ip) for _, ip in usable))


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port given, the first free one from `USUAL_PORT`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(USUAL_PORT, USUAL_PORT + PORTS_TRIED), 0] if port is None else [port]
    for each in ports:
        try:
            return socket.create_server((host, each), family=family, backlog=2048)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                reason = (
                    os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
                )
                raise OSError(f"Cannot listen on {host}: {reason}.") from None
            problem = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
    raise OSError(f"Port {port} {problem}. Choose another, or leave --port out to take a free one.")


def allow_many_connections() -> None:
    """Each is an open file, of which a process starts with as few as 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, most):  # A Mac refuses its own "unlimited".
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
