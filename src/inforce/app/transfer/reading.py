"""Reads an export, one transaction at a time, and refuses it at the first line that is wrong."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import TextIO, TypeVar

import msgspec

from inforce.app.transfer.lines import FORMAT, VERSION, EventLine, Header, Label, TransactionLine
from inforce.app.transfer.vetting import Senseless, Vetting
from inforce.core.errors import Fault, InvalidRecord, NotFound
from inforce.core.events import Stamp
from inforce.core.limits import TEXT_BYTES, excerpt
from inforce.core.value import encode
from inforce.intake.progress import tracked
from inforce.ledger.chain import GENESIS, Block, Logged, decode_event, is_intact
from inforce.ledger.unknown import unknown_field

_Line = TypeVar("_Line")
_LONGEST_LINE = 128 * TEXT_BYTES  # Room for every text of a record at its limit, with each character escaped.
_LONGEST_HEADER = 2**16
_decode_any = msgspec.json.Decoder(float_hook=Decimal).decode
_CALLED: dict[type, str] = {Header: "the header", TransactionLine: "a transaction", EventLine: "an event"}
_AGAIN = "Export the memory again, and copy the file unchanged."
_NO_EXPORT = "It is not an export of inforce. `import` reads the JSON Lines that `export` writes; `load` reads tables."


@contextmanager
def opened_export(path: Path) -> Iterator["Export"]:
    try:
        if not path.is_file():
            raise NotFound(f"{path} is not a file; check the path.")
        with path.open("rb") as file:
            # A byte that cannot be decoded is left to fail the hash of its line, which is then named.
            yield Export(path, io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace"))
    except OSError as error:
        raise InvalidRecord(f"{path} cannot be read: {error.strerror}.") from None


class Export:
    """`vetting` has the counts once `blocks` has run to its end."""

    def __init__(self, path: Path, text: TextIO) -> None:
        self.vetting = Vetting()
        self._path, self._text, self._line = path, text, 0
        self.header = self._header()

    def blocks(self, doing: str) -> Iterator[Block]:
        previous, position, left = GENESIS, -1, self.header.events
        steps = iter(tracked(range(left), doing, left))
        try:
            while line := self._next_line():
                block = self._block(self._decoded(line, TransactionLine), position + 1, previous, steps)
                previous, position, left = block.hash, position + 1, left - len(block.logged)
                yield block
            if position < self.header.position:
                raise self._refusal(f"The file ends before position {position + 1}: it was cut short. {_AGAIN}")
            if (position, previous.hex(), left) != (self.header.position, self.header.hash, 0):
                raise self._refusal(f"The first line does not fit the rest: the file was edited. {_AGAIN}", 1)
            self.vetting.finish()
        except Senseless as fault:
            raise self._refusal(f"{fault.cause}. {_AGAIN}", fault.line) from None
        next(steps, None)  # Ends the progress bar.

    def _header(self) -> Header:
        if not (line := self._next_line(_LONGEST_HEADER)):
            raise self._refusal(f"The file is empty. {_AGAIN}", 1)
        try:
            label = msgspec.json.decode(line, type=Label)
        except (msgspec.DecodeError, RecursionError):
            raise self._refusal(_NO_EXPORT) from None
        if label.format != FORMAT:
            raise self._refusal(_NO_EXPORT)
        if label.version > VERSION:
            raise self._refusal(
                f"It has format version {label.version}, and this release reads up to {VERSION}; upgrade inforce."
            )
        return self._decoded(line, Header)

    def _block(self, opening: TransactionLine, position: int, previous: bytes, steps: Iterator[int]) -> Block:
        start, lines, logged = self._line, [], []
        if opening.position != position:
            raise self._refusal(f"Position {position} is due here, not {opening.position}: lines were moved. {_AGAIN}")
        stamp = Stamp(position, opening.recorded, opening.actor)
        self.vetting.transaction(stamp, opening.verb, start)
        for _ in range(opening.events):
            if not (line := self._next_line()):
                raise self._refusal(f"The file ends within position {position}: it was cut short. {_AGAIN}")
            logged.append(self._logged(self._decoded(line, EventLine)))
            lines.append(self._line)
            next(steps, None)
        block = Block(stamp, opening.verb, bytes.fromhex(opening.hash), logged)
        if not block.follows(previous):
            raise self._refusal(f"The hash does not fit: this line was edited, or its events moved. {_AGAIN}", start)
        self.vetting.events(list(zip(lines, logged, strict=True)))
        return block

    def _logged(self, line: EventLine) -> Logged:
        body, salt, digest = bytes(line.event), bytes.fromhex(line.salt or line.seal or ""), bytes.fromhex(line.digest)
        try:
            if not is_intact(body, salt, digest):
                body = encode(_decode_any(body))  # Another program may have spaced or escaped it otherwise.
            if is_intact(body, salt, digest):
                if field := unknown_field(body, event := decode_event(body)):
                    raise self._refusal(f"The event has the unknown field {excerpt(field)}; upgrade inforce.")
                return Logged(event, body, salt, digest)
        except (msgspec.DecodeError, RecursionError, ArithmeticError) as error:
            raise self._refusal(f"The event cannot be read ({_cause(error)}). If it is new, upgrade inforce.") from None
        raise self._refusal(f"The event was edited, or saved in an encoding other than UTF-8 or UTF-16. {_AGAIN}")

    def _next_line(self, longest: int = _LONGEST_LINE) -> str | None:
        """A line that is too long comes back cut, and is then no JSON."""
        while line := self._text.readline(longest):
            self._line += 1
            if not line.isspace():
                return line
        return None

    def _decoded(self, line: str, kind: type[_Line]) -> _Line:
        try:
            return msgspec.json.decode(line, type=kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise self._refusal(
                f"The line is not {_CALLED[kind]} ({_cause(error)}): the file was cut short or edited. {_AGAIN}"
            ) from None

    def _refusal(self, message: str, line: int | None = None) -> InvalidRecord:
        place = f"{self._path}:{line or self._line}"
        refusal = InvalidRecord(f"{place}: {message} Nothing was written.")
        refusal.faults = (Fault(place, message),)
        return refusal


def _cause(error: Exception) -> str:
    return (
        str(error)[:200] if isinstance(error, msgspec.DecodeError) else "it is nested too deep, or a number too large"
    )
