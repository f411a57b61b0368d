"""The kinds of check that the policy can declare. No cause of failure repeats a URL, a path or any output."""

import socket
import subprocess
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from pathlib import Path
from typing import IO, NamedTuple
from urllib.parse import urljoin, urlsplit, urlunsplit

from inforce.app.checking.attempts import Attempt, CheckFailed
from inforce.app.processes import kill
from inforce.core.limits import TEXT_BYTES

_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_REDIRECTS = 5


class Output(NamedTuple):
    data: bytes
    encoding: str = "utf-8"


def fetch(url: str, attempt: Attempt) -> Output:
    origin = urlsplit(url)
    connect = HTTPSConnection if origin.scheme == "https" else HTTPConnection
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            target = urlsplit(url)
            if (target.scheme, target.netloc.lower()) != (origin.scheme, origin.netloc.lower()):
                raise CheckFailed("the server redirected to another address")
            with closing(connect(origin.netloc, timeout=attempt.seconds)) as connection:
                connection.connect()
                attempt.stop_with(partial(connection.sock.shutdown, socket.SHUT_RDWR))
                path = urlunsplit(("", "", target.path or "/", target.query, ""))
                connection.request("GET", path, headers={"User-Agent": "inforce", "Cache-Control": "no-cache"})
                with connection.getresponse() as response:
                    if response.status not in _REDIRECTS or not (location := response.getheader("Location")):
                        return _body(response)
            url = urljoin(url, location)
    except OSError as error:
        raise CheckFailed(f"the server cannot be reached ({_why(error)})") from None
    except (HTTPException, ValueError):
        raise CheckFailed("the server's answer was cut short or is not HTTP") from None
    raise CheckFailed("the server redirected too often")


def _body(response: HTTPResponse) -> Output:
    if not 200 <= response.status < 300:
        raise CheckFailed(f"the server answered with the status {response.status}")
    data = _limited(response)
    if response.length:  # What is still owed: the start of "4200" must not pass for 42.
        raise HTTPException
    return Output(data, response.headers.get_content_charset() or "utf-8")


def read(path: Path) -> Output:
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for a writer.
            raise CheckFailed("its path is not a regular file")
        with path.open("rb") as file:
            return Output(_limited(file))
    except OSError as error:
        raise CheckFailed(f"its file cannot be read ({_why(error)})") from None


def execute(command: Sequence[str], home: Path, attempt: Attempt) -> Output:
    nowhere = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, cwd=home, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere, start_new_session=True
        )
    except OSError as error:
        raise CheckFailed(f"its command cannot be started ({_why(error)})") from None
    attempt.stop_with(partial(kill, process))
    with process:
        assert process.stdout
        try:
            data = _limited(process.stdout)
        except CheckFailed:
            kill(process)
            raise
    if process.returncode:
        raise CheckFailed(f"its command ended with the status {process.returncode}")
    return Output(data)


def _limited(stream: IO[bytes] | HTTPResponse) -> bytes:
    if len(data := stream.read(TEXT_BYTES + 1)) > TEXT_BYTES:
        raise CheckFailed("it gave more than the limit of 1 MB")
    return data


def _why(error: OSError) -> str:
    """TLS errors name the host in their message, so their short reason is taken."""
    return str(getattr(error, "reason", None) or error.strerror or type(error).__name__)
