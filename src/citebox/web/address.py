"""Where the app listens, and the names by which it may be reached."""

import errno
import ipaddress
import re
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from citebox.errors import UnavailableError, UsageError

_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(?::([0-9]{1,5}))?")
_USUAL_PORT = {"http": "80", "https": "443"}


@dataclass(frozen=True)
class ServerAddress:
    """Where the server listens, and its public origin if it has one."""

    host: str
    """As the user gave it."""
    ip: str
    port: int
    public: str | None = None
    """The origin that browsers use, where a proxy stands in front."""

    @property
    def private(self) -> bool:
        """Whether only this machine is meant to reach it. Nothing else is let in by a token."""
        return self.public is None and is_loopback(self.ip)

    @property
    def url(self) -> str:
        """The address to give to a browser."""
        if self.public:
            return f"{self.public}/"
        host = socket.gethostname() if ipaddress.ip_address(self.ip).is_unspecified else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def origins(self, host_header: str) -> tuple[str, ...]:
        """The origins from which a request with this `Host` may come; none if the name is not one of ours.

        Any port will do, for tunnels. A name that others control could be pointed at this machine, a number cannot.
        """
        host = host_header.lower()
        if not (parts := _HOST.fullmatch(host)):
            return ()
        name, public = parts[1].strip("[]"), (self.public,) if self.public else ()
        if self.public and name == urlsplit(self.public).hostname:
            return public
        known = name in ("localhost", self.host.lower()) or is_loopback(name)
        if not known and not is_loopback(self.ip):
            known = _is_number(name) or name == socket.gethostname().lower()
        return (*public, f"http://{host}") if known else ()


def _is_number(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def is_loopback(name: str) -> bool:
    """Whether `name` is a loopback IP address."""
    return _is_number(name) and ipaddress.ip_address(name).is_loopback


def public_origin(url: str | None) -> str | None:
    """CITEBOX_PUBLIC_URL as a browser writes it in `Origin`. Raises `UsageError` for a malformed one."""
    if url is None:
        return None
    scheme, _, rest = url.strip().lower().removesuffix("/").partition("://")
    if scheme not in _USUAL_PORT or not (parts := _HOST.fullmatch(rest)):
        raise UsageError(
            "CITEBOX_PUBLIC_URL is wrong. Give an address with no path, such as https://review.example.org."
        )
    return f"{scheme}://{parts[1] if parts[2] == _USUAL_PORT[scheme] else rest}"


def resolve(host: str) -> str:
    """A host's IP address, IPv4 if it has one."""
    if _is_number(host):
        return host
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise UsageError(f'There is no host "{host}". Give --host a name or an address of this machine.') from None
    return str(min(found, key=lambda entry: entry[0] != socket.AF_INET)[4][0])


def listen(ip: str, port: int) -> socket.socket:
    """A listening socket, or else an error that says what to do."""
    try:
        return socket.create_server((ip, port), family=socket.AF_INET6 if ":" in ip else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UnavailableError(f"Port {port} is in use. Stop what is using it, or give --port another.") from None
        if error.errno == errno.EACCES:
            raise UsageError(f"You may not use port {port}. Give --port one above 1023.") from None
        raise UsageError(f"{ip} is not an address of this machine. Give --host one that is.") from None
