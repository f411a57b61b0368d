"""The passages by which records and keys are found: numbered in the order written, and indexed by their words."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import bindparam, select

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.names import subject_of
from inforce.ledger.schema import lane, passage, vector
from inforce.ledger.statements import Inserter, Lookup, Prepared, batched
from inforce.ledger.view import View, constant
from inforce.text.passages import Track, label_of, lane_of, passages_of
from inforce.text.terms import UNSCOPED, tokens_of, whole_name


class Passage(NamedTuple):
    """`target` is a record's id and `part` one of its passages or, with a `name`, a subject. Erasure blanks them."""

    number: int
    lane: str
    target: str
    part: int
    name: str | None


_c = passage.c
_ROWS = select(_c.number, _c.lane, _c.target, _c.part, _c.name).where(_c.namespace == bindparam("ns"))
_NUMBERED = Lookup(lambda numbers: _ROWS.where(_c.number.in_(numbers)))
_OF_TARGETS = Lookup(lambda targets: _ROWS.where(_c.target.in_(targets)))
_BETWEEN = Prepared(_ROWS.where(_c.number > bindparam("after"), _c.number <= bindparam("last")).order_by(_c.number))
_KNOWN = (_c.namespace == bindparam("ns"), _c.since <= bindparam("position"))
_LAST = Prepared(select(_c.number).where(*_KNOWN).order_by(_c.number.desc()).limit(constant(1)))
_LANES = Prepared(select(lane.c.name).where(lane.c.namespace == bindparam("ns"), lane.c.since <= bindparam("position")))
_ADD = Inserter(passage)


def last_number(view: View, position: int | None = None) -> int:
    rows = _LAST.rows(view.connection, {"ns": view.namespace, "position": position or view.position})
    return int(rows[0][0]) if rows else 0


def lanes(view: View, position: int | None = None) -> list[str]:
    return [
        name for (name,) in _LANES.rows(view.connection, {"ns": view.namespace, "position": position or view.position})
    ]


def numbered(view: View, numbers: Iterable[int]) -> list[Passage]:
    """Those that were not erased, and are not hidden."""
    found = (Passage(*row) for row in _NUMBERED.rows(view.connection, numbers, {"ns": view.namespace}))
    return _in_sight(view, sorted(one for one in found if one.lane))


def between(view: View, after: int, last: int) -> list[Passage]:
    return [
        Passage(*row) for row in _BETWEEN.rows(view.connection, {"ns": view.namespace, "after": after, "last": last})
    ]


def of_targets(view: View, targets: Iterable[str]) -> list[Passage]:
    return sorted(Passage(*row) for row in _OF_TARGETS.rows(view.connection, targets, {"ns": view.namespace}))


def names_of(view: View, subjects: Iterable[str]) -> list[Passage]:
    return _in_sight(view, [one for one in of_targets(view, subjects) if one.name is not None])


def _in_sight(view: View, found: list[Passage]) -> list[Passage]:
    """A key has the names that its visible records give it."""
    if view.sight is None:
        return found
    ids = {entry.id for entry in view.entries({one.target for one in found if one.name is None})}
    subjects = {one.target for one in found if one.name is not None and view.sight.may_have(one.target)}
    names = _names_given(entry for subject in subjects for entry in view.of_subject(subject) if not entry.erased)
    return [
        one for one in found if (one.target in ids if one.name is None else (one.lane, one.target, one.name) in names)
    ]


def with_tokens(view: View, lane: str, tokens: Collection[str], every: bool, last: int, most: int) -> list[int]:
    """The numbers of the lane's latest passages that have any or `every` one of the tokens."""
    marked = [_mark(lane) + token for token in tokens]
    return view.dialect.find_words(view.connection, view.namespace, marked, every, last, most)


def add(view: View, entries: Collection[Entry], position: int) -> None:
    """`entries` were written or admitted at `position`."""
    number, known = last_number(view, position), set(lanes(view, position))
    for batch in batched(entries, 5000):
        found = list(enumerate([*_new_names(view, batch), *_statements(batch)], number + 1))
        number += len(found)
        _ADD.insert(view.connection, ((view.namespace, at, *row, position) for at, (row, _) in found))
        words = [(at, f" {_mark(row[0])}".join(["", *tokens])) for at, (row, tokens) in found]
        view.dialect.index_words(view.connection, view.namespace, words)
        for name in {row[0] for _, (row, _) in found} - known:
            known.add(name)
            view.connection.execute(lane.insert(), {"namespace": view.namespace, "name": name, "since": position})


def forget(view: View, id: str) -> None:
    _blank(view, [one for one in of_targets(view, [id]) if one.name is None])


def forget_names(view: View, subject: str, staying: Iterable[Entry]) -> None:
    """Those that none of the records that are `staying` gave the key."""
    wanted = _names_given(staying)
    _blank(view, [one for one in names_of(view, [subject]) if (one.lane, one.target, one.name) not in wanted])


def _blank(view: View, found: list[Passage]) -> None:
    """The numbers stay taken."""
    for numbers in batched(one.number for one in found):
        view.dialect.forget_words(view.connection, view.namespace, numbers)
        view.connection.execute(
            vector.delete().where(vector.c.namespace == view.namespace, vector.c.number.in_(numbers))
        )
        blanked = passage.update().values(lane="", target="", name=None)
        view.connection.execute(blanked.where(_c.namespace == view.namespace, _c.number.in_(numbers)))


_Found = Iterator[tuple[tuple[str, str, int, str | None], list[str]]]


def _names_given(entries: Iterable[Entry]) -> set[tuple[str, str, str]]:
    return {
        (lane_of(one, Track.KEY), one.subject, name)
        for one in entries
        if one.subject
        for name in (one.subject, *map(subject_of, one.aliases))
    }


def _new_names(view: View, entries: list[Entry]) -> _Found:
    wanted = _names_given(entries)
    present = {(one.lane, one.target, one.name) for one in names_of(view, {subject for _, subject, _ in wanted})}
    for its_lane, subject, name in sorted(wanted - present):
        tokens = [token for part in name.split(".") for token in _tokens_of_part(part)]
        yield (its_lane, subject, 0, name), [*tokens, whole_name(tokens)]


def _statements(entries: list[Entry]) -> _Found:
    for one in entries:
        if one.kind is not Kind.ELEVATION and (texts := passages_of(one)):
            around = [*tokens_of(f"{label_of(one)} {' '.join(one.scope.values())}"), *([] if one.scope else [UNSCOPED])]
            for part, text in enumerate(texts):
                yield (lane_of(one), one.id, part, None), [*tokens_of(text), *around]


_tokens_of_part = lru_cache(maxsize=10_000)(tokens_of)


@lru_cache(maxsize=256)
def _mark(lane: str) -> str:
    """Each lane has tokens of its own, so a word that is common in one is still rare in another."""
    return blake2b(lane.encode(), digest_size=3).hexdigest()
