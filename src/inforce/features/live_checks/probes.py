"""Runs a live check against a URL, a file or a command within a time limit, and turns its output into a value.

Failure messages are stored, so they never include a URL, a path or any output.
"""

import logging
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from contextvars import copy_context
from datetime import timedelta
from decimal import Decimal
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from pathlib import Path
from threading import Event, Lock, Thread
from typing import IO, Any, NamedTuple
from urllib.parse import urljoin, urlsplit, urlunsplit

import msgspec

from inforce.core.entry import Entry
from inforce.core.input_limits import TEXT_BYTES, excerpt
from inforce.core.value import canonical_value, is_number, validate_value
from inforce.rules.live_checks import CheckFailure, CheckSuccess
from inforce.service.processes import kill_process_group
from inforce.validation.policy import format_timeout
from inforce.validation.quantities import meaning_digest, read_quantity

_log = logging.getLogger("inforce.checks")

_REDIRECTS = (301, 302, 303, 307, 308)
_MAX_REDIRECTS = 5

_decode_json = msgspec.json.Decoder(float_hook=Decimal).decode


class CheckFailed(Exception):
    """A live check could not give a value. The message is stored as the cause."""


class RunningCheck:
    """A check that runs in the background, and is given up when its time is over.

    It starts at once, in a daemon thread: a function that hangs cannot be ended, and must not hold the process.
    """

    def __init__(self, name: str, work: Callable[["RunningCheck"], object], timeout: timedelta) -> None:
        self.seconds = timeout.total_seconds()
        self._deadline = time.monotonic() + self.seconds
        self._timed_out = CheckFailure(f"it timed out after {format_timeout(timeout)}")
        self._output: object = self._timed_out
        self._done = Event()
        self._lock = Lock()
        self._stop: Callable[[], object] | None = None
        self._given_up = False
        Thread(target=copy_context().run, args=(self._run, name, work), name=f"check {name}", daemon=True).start()

    def stop_with(self, stop: Callable[[], object]) -> None:
        """Register the function that interrupts the work, such as one that closes its socket."""
        with self._lock:
            self._stop = stop
        if self._given_up:
            self.give_up()

    def output(self) -> object:
        """Wait until the deadline at most, and return the work's result or a `CheckFailure`."""
        if self._done.wait(max(0.0, self._deadline - time.monotonic())):
            return self._output
        self.give_up()
        return self._timed_out

    def give_up(self) -> None:
        with self._lock:
            self._given_up = True
            stop, self._stop = self._stop, None
        if stop and not self._done.is_set():
            with suppress(OSError):
                stop()

    def _run(self, name: str, work: Callable[["RunningCheck"], object]) -> None:
        try:
            output = work(self)
        except CheckFailed as failure:
            output = CheckFailure(str(failure))
        except BaseException as error:  # noqa: BLE001 - a user's function may raise anything, SystemExit included.
            # The message may hold a secret, so it goes to the program's own log and not to the ledger.
            _log.info("The live check %r raised.", name, exc_info=True)
            output = CheckFailure(f"it raised {type(error).__name__}")
        if time.monotonic() <= self._deadline:
            self._output = output
        self._done.set()


class ProbeOutput(NamedTuple):
    """The bytes that a URL, a file or a command gave."""

    data: bytes
    encoding: str = "utf-8"


def fetch_url(url: str, running: RunningCheck) -> ProbeOutput:
    """Get a URL. Redirects are followed only within the same origin."""
    origin = urlsplit(url)
    connect = HTTPSConnection if origin.scheme == "https" else HTTPConnection
    try:
        for _ in range(_MAX_REDIRECTS + 1):
            target = urlsplit(url)
            if (target.scheme, target.netloc.lower()) != (origin.scheme, origin.netloc.lower()):
                raise CheckFailed("the server redirected to another address")
            with closing(connect(origin.netloc, timeout=running.seconds)) as connection:
                connection.connect()
                running.stop_with(partial(connection.sock.shutdown, socket.SHUT_RDWR))
                path = urlunsplit(("", "", target.path or "/", target.query, ""))
                connection.request("GET", path, headers={"User-Agent": "inforce", "Cache-Control": "no-cache"})
                with connection.getresponse() as response:
                    if response.status not in _REDIRECTS or not (location := response.getheader("Location")):
                        return _read_body(response)
            url = urljoin(url, location)
    except OSError as error:
        raise CheckFailed(f"the server cannot be reached ({_error_reason(error)})") from None
    except (HTTPException, ValueError):
        raise CheckFailed("the server's answer was cut short or is not HTTP") from None
    raise CheckFailed("the server redirected too often")


def _read_body(response: HTTPResponse) -> ProbeOutput:
    if not 200 <= response.status < 300:
        raise CheckFailed(f"the server answered with the status {response.status}")
    data = _read_limited(response)
    if response.length:  # The body was cut short, and the start of "4200" must not pass for 42.
        raise HTTPException
    return ProbeOutput(data, response.headers.get_content_charset() or "utf-8")


def read_file(path: Path) -> ProbeOutput:
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for a writer.
            raise CheckFailed("its path is not a regular file")
        with path.open("rb") as file:
            return ProbeOutput(_read_limited(file))
    except OSError as error:
        raise CheckFailed(f"its file cannot be read ({_error_reason(error)})") from None


def run_command(command: Sequence[str], home: Path, running: RunningCheck) -> ProbeOutput:
    nowhere = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, cwd=home, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere, start_new_session=True
        )
    except OSError as error:
        raise CheckFailed(f"its command cannot be started ({_error_reason(error)})") from None
    running.stop_with(partial(kill_process_group, process))
    with process:
        assert process.stdout
        try:
            data = _read_limited(process.stdout)
        except CheckFailed:
            kill_process_group(process)
            raise
    if process.returncode:
        raise CheckFailed(f"its command ended with the status {process.returncode}")
    return ProbeOutput(data)


def _read_limited(stream: IO[bytes] | HTTPResponse) -> bytes:
    if len(data := stream.read(TEXT_BYTES + 1)) > TEXT_BYTES:
        raise CheckFailed("it gave more than the limit of 1 MB")
    return data


def _error_reason(error: OSError) -> str:
    """Return a short reason for the error. A TLS error's full message would name the host."""
    return str(getattr(error, "reason", None) or error.strerror or type(error).__name__)


class UntypedText(NamedTuple):
    """Text whose type is still open: 3.10 may be a number or a version."""

    text: str


def decode_output(output: ProbeOutput) -> UntypedText:
    try:
        text = output.data.decode(output.encoding).removeprefix("\ufeff").strip()
    except (UnicodeError, LookupError):
        raise CheckFailed("what it gave is not text") from None
    if not text:
        # A file that is being rewritten is empty for a moment, and that must not become the answer.
        raise CheckFailed("it gave nothing; if success is all that counts, give the check a `value`")
    return UntypedText(text)


def json_field(document: UntypedText, path: str) -> object:
    """Return the part of a JSON document at a dotted path."""
    try:
        part = _decode_json(document.text)
    except (msgspec.DecodeError, RecursionError):
        raise CheckFailed("what it gave is not JSON") from None
    for name in path.split("."):
        if isinstance(part, list):
            part = {str(index): item for index, item in enumerate(part)}
        if not isinstance(part, dict) or (part := part.get(name)) is None:
            raise CheckFailed(f"its JSON has nothing at {excerpt(path)}")
    return part


def outcome_of(output: object, stored: Entry | None) -> CheckSuccess | CheckFailure:
    """Convert what a check gave to a value that compares with the stored one, or to a failure."""
    if isinstance(output, CheckFailure):
        return output
    try:
        value = validate_value(_parse_value(output.text, stored) if isinstance(output, UntypedText) else output)
        if value is None:
            return CheckFailure("it gave no value")
        value, unit = _with_unit(value, stored.unit if stored else None)
    except ValueError as fault:
        return CheckFailure(f"its value {fault}")
    if stored and stored.unit and is_number(stored.value) and not is_number(value):
        # This is more likely an error page than a new value.
        return CheckFailure("it gave no number, where an amount is stored")
    return CheckSuccess(value, unit, meaning_digest(value, unit, None))


def _parse_value(text: str, stored: Entry | None) -> Any:
    """Read text as JSON.

    The text is kept as it is if the stored value is text, or if a number would lose digits, as "3.10" would.
    """
    stored_value = stored.value if stored else None
    if isinstance(stored_value, str):
        return text
    try:
        value = _decode_json(
            text.lower() if isinstance(stored_value, bool) and text.lower() in ("true", "false") else text
        )
    except (msgspec.DecodeError, RecursionError):
        return text
    if is_number(value) and not is_number(stored_value) and canonical_value(validate_value(value)) != text:
        return text
    return value


def _with_unit(value: Any, unit: str | None) -> tuple[Any, str | None]:
    """Return the value and its unit. A value that names no unit gets the stored `unit`."""
    if isinstance(value, str) and (quantity := read_quantity(value, None) or read_quantity(value, unit)):
        return quantity.number, quantity.unit
    return value, unit if is_number(value) or isinstance(value, str) else None
