"""Addresses and listening sockets, for the web app and the MCP server."""

import errno
import ipaddress
import os
import socket
from urllib.parse import SplitResult, urlsplit

from core.errors import UserError


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def url_setting(name: str) -> SplitResult | None:
    """An http or https address from the environment."""
    if not (text := os.environ.get(name, "").strip()):
        return None
    try:
        url = urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not url.username:
            return url
    except ValueError:
        pass
    raise UserError(f"{name} must be an address such as https://hr.example.com, with no user name in it.")


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(f"Port {port} is in use. Choose another with --port.") from error
        raise UserError(f"Cannot listen on {host}, port {port}: {error.strerror or error}.") from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}"
