"""Listening on a port."""

import os
import socket
from contextlib import suppress

import uvicorn

from inforce.core.errors import InvalidArgument
from inforce.server.application import application
from inforce.server.office import Office


def listener(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        raise InvalidArgument(f"Nothing can listen on {host}:{port}: {cause}. Give another --host or --port.") from None
    # asyncio sets this only on sockets that name their protocol, and without it each reply waits 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def url_of(listening: socket.socket) -> str:
    host, port = listening.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(office: Office) -> uvicorn.Server:
    """There is no access log: a query may hold a question or a one-time link."""
    options = {"access_log": False, "log_level": "warning", "server_header": False, "timeout_graceful_shutdown": 20}
    return uvicorn.Server(uvicorn.Config(application(office), ws="none", **options))  # type: ignore[arg-type]


def serve(office: Office, listening: socket.socket) -> None:
    """Until the process is told to stop."""
    try:
        with suppress(KeyboardInterrupt):
            server_for(office).run([listening])
    finally:
        office.close()
