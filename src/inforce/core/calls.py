"""A ruling as the log keeps it, and what is told about logged rulings."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.ruling import GROUPS, Ruling
from inforce.core.terms import Action, Risk


class Call(NamedTuple):
    """`question` is the key, the question or the act, as `verb` is `get`, `ask` or `check`."""

    verb: str
    question: str
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None


@dataclass(frozen=True, slots=True)
class LoggedRuling:
    """A call and the gist of its ruling, without the content of any record.

    `id` is a digest of the call and the whole ruling. `cites` are the ids of all the records that it showed.
    """

    id: str
    actor: str
    verb: str
    question: str
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None
    known_at: datetime
    position: int
    action: Action
    record: str | None
    cites: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Impact:
    """A ruling that another policy would alter. `log_id` is None for one on the memory as it is now.

    Either ruling is None where that policy refuses the question, because it does not declare its scope.
    """

    question: str
    scope: dict[str, str]
    risk: Risk | None
    log_id: str | None
    before: Ruling | None
    after: Ruling | None


@dataclass(frozen=True, slots=True)
class Report:
    """`scenario` is YAML for `inforce test`, which fails until the ruling is what the report asks for."""

    kind: str
    position: int
    review_due: bool
    scenario: str
    warnings: tuple[str, ...]


def call_of(logged: LoggedRuling) -> Call:
    return Call(logged.verb, logged.question, logged.scope, logged.as_of, logged.risk)


def cited_by(ruling: Ruling) -> tuple[str, ...]:
    return tuple(dict.fromkeys(record.id for record in records_of(ruling)))


def records_of(ruling: Ruling) -> Iterator[Record]:
    """All that it holds, the governing one first. A record may come several times."""
    if ruling.record:
        yield ruling.record
    for records in (*(getattr(ruling, name) for name in GROUPS), ruling.trace.elevations):
        yield from records
    yield from (verdict.record for verdict in ruling.verdicts)
    yield from ruling.abstention.candidates if ruling.abstention else ()
    for related in ruling.related:
        yield from records_of(related)


def gist_of(ruling: Ruling | None) -> object:
    """What a caller acts on. A change in anything else is no change of the ruling."""
    if ruling is None:
        return None
    return ruling.action, ruling.record and ruling.record.id, ruling.abstention and ruling.abstention.reason


class NotReproduced(InforceError):
    """A logged ruling does not come out as it was given. `ruling` is what comes out, if anything does."""

    ruling: Ruling | None = None
