"""The rows of the search index: passages of records and names of keys, numbered in the order of writing."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.names import subject_of
from inforce.ledger.key_names import former_subjects
from inforce.ledger.prepared_statements import Inserter, Lookup, Prepared, batched
from inforce.ledger.schema import lane, passage, vector
from inforce.ledger.scope_sets import sets_holding
from inforce.ledger.view import View, constant
from inforce.rules.privacy import Privacy
from inforce.text.passages import PassageKind, label_of, lane_of, passages_of
from inforce.text.terms import UNSCOPED, tokens_of, whole_name_token
from inforce.text.tokens import stems_of


class PassageRow(NamedTuple):
    """One row of the search index: a passage of a record, or a name of a key.

    For a passage, `target` is the record's id and `part` says which passage it is. With a `name`, `target` is the key's
    subject. Erasure blanks the row.
    """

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
_NAMES_AFTER = Prepared(
    select(func.count(_c.name)).where(_c.namespace == bindparam("ns"), _c.number > bindparam("after"))
)
_ADD = Inserter(passage)


def last_number(view: View, position: int | None = None) -> int:
    """Returns the highest row number at `position`, by default the view's, or 0 if there are no rows."""
    rows = _LAST.rows(view.connection, {"ns": view.namespace, "position": position or view.position})
    return int(rows[0][0]) if rows else 0


def count_names(view: View, after: int) -> int:
    """Returns how many of the rows numbered above `after` are names of keys."""
    return int(_NAMES_AFTER.rows(view.connection, {"ns": view.namespace, "after": after})[0][0])


def lanes(view: View, position: int | None = None) -> list[str]:
    """Returns the names of the search index's lanes that exist at `position`, by default the view's."""
    rows = _LANES.rows(view.connection, {"ns": view.namespace, "position": position or view.position})
    return [name for (name,) in rows]


def by_numbers(view: View, numbers: Iterable[int]) -> list[PassageRow]:
    """Returns the passages with these numbers, except those that are erased or hidden from the reader.

    A name of a key that was renamed has the key's present subject as its target.
    """
    stored = (PassageRow(*row) for row in _NUMBERED.rows(view.connection, numbers, {"ns": view.namespace}))
    rows = sorted(row for row in stored if row.lane)
    if view.features.renames and any(row.name for row in rows):
        present = {name: subject for subject, names in former_subjects(view).items() for name in names}
        rows = [row._replace(target=present.get(row.target, row.target)) if row.name else row for row in rows]
    return _visible(view, rows)


def between(view: View, after: int, last: int) -> list[PassageRow]:
    """Returns the rows numbered above `after` and up to `last`, including erased and hidden rows."""
    rows = _BETWEEN.rows(view.connection, {"ns": view.namespace, "after": after, "last": last})
    return [PassageRow(*row) for row in rows]


def of_targets(view: View, targets: Iterable[str]) -> list[PassageRow]:
    """Returns the rows of these record ids or key subjects, including hidden rows."""
    return sorted(PassageRow(*row) for row in _OF_TARGETS.rows(view.connection, targets, {"ns": view.namespace}))


def names_of(view: View, subjects: Iterable[str]) -> list[PassageRow]:
    """Returns the visible rows that hold the names of these keys."""
    return _visible(view, [row for row in of_targets(view, subjects) if row.name is not None])


def _visible(view: View, rows: list[PassageRow]) -> list[PassageRow]:
    """Drops the rows that the reader may not see. A key has only the names that its visible records give it."""
    if privacy := view.privacy:
        ids = {entry.id for entry in view.entries({row.target for row in rows if row.name is None})}
        rows = [row for row in rows if (row.target in ids if row.name is None else _is_public_name(view, privacy, row))]
    if (visibility := view.visibility) is None:
        return rows
    view = view.with_privacy(None)
    ids = {entry.id for entry in view.entries({row.target for row in rows if row.name is None})}
    subjects = {row.target for row in rows if row.name is not None and visibility.may_have(row.target)}
    names = _key_names(entry for subject in subjects for entry in view.of_subject(subject) if not entry.erased)
    former = former_subjects(view) if names else {}
    names |= {(its_lane, subject, name) for its_lane, subject, _ in names for name in former.get(subject, ())}
    return [
        row for row in rows if (row.target in ids if row.name is None else (row.lane, row.target, row.name) in names)
    ]


def _is_public_name(view: View, privacy: Privacy, row: PassageRow) -> bool:
    """Whether a key's name tells nothing of private records: the caller has said it, or a visible record has it."""
    shapes = view.shapes(row.target)
    guarded = {name for names in shapes for name in names if privacy.guards(name)}
    if not guarded or privacy.words.issuperset(stems_of(row.name or "")):
        return True
    if subject_of(row.name or "") == row.target and any(map(guarded.isdisjoint, shapes)):
        return True
    if privacy.asked is None or any(
        not privacy.policy.is_private(name) or sets_holding(view, row.target, name, ()).dimensions for name in guarded
    ):
        entries = view.of_subject(row.target)
    else:  # A key may have a record for each of a million customers.
        entries = view.of_subject_among(row.target, guarded, privacy.asked)
    names = {name for _, _, name in _key_names(entry for entry in entries if not entry.erased)}
    return row.name in names or (bool(names) and row.name in former_subjects(view).get(row.target, ()))


def with_tokens(view: View, lane: str, tokens: Collection[str], every: bool, last: int, most: int) -> list[int]:
    """Returns the numbers of the lane's latest passages that have any of the tokens, or `every` token."""
    marked = [_lane_prefix(lane) + token for token in tokens]
    return view.dialect.find_words(view.connection, view.namespace, marked, every, last, most)


def add(view: View, entries: Collection[Entry], position: int, only_names: bool = False) -> None:
    """Indexes the passages and key names of entries that were written or admitted at `position`."""
    if not entries:
        return
    number, known = last_number(view, position), set(lanes(view, position))
    for batch in batched(entries, 5000):
        new_rows = list(enumerate([*_new_names(view, batch), *_text_passages([] if only_names else batch)], number + 1))
        number += len(new_rows)
        _ADD.insert(
            view.connection, ((view.namespace, row_number, *row, position) for row_number, (row, _) in new_rows)
        )
        words = [(row_number, f" {_lane_prefix(row[0])}".join(["", *tokens])) for row_number, (row, tokens) in new_rows]
        view.dialect.index_words(view.connection, view.namespace, words)
        for name in {row[0] for _, (row, _) in new_rows} - known:
            known.add(name)
            view.connection.execute(lane.insert(), {"namespace": view.namespace, "name": name, "since": position})


def forget(view: View, id: str) -> None:
    _blank(view, [row for row in of_targets(view, [id]) if row.name is None])


def forget_names(view: View, subject: str, remaining: Iterable[Entry]) -> None:
    """Removes each name of a key that is neither the key nor an alias of one of the `remaining` records."""
    wanted = _key_names(remaining)
    _blank(view, [row for row in names_of(view, [subject]) if (row.lane, row.target, row.name) not in wanted])


def _blank(view: View, rows: list[PassageRow]) -> None:
    """Blanks these rows and deletes their words and vectors. Their numbers stay taken."""
    for numbers in batched(row.number for row in rows):
        view.dialect.forget_words(view.connection, view.namespace, numbers)
        view.connection.execute(
            vector.delete().where(vector.c.namespace == view.namespace, vector.c.number.in_(numbers))
        )
        blanked = passage.update().values(lane="", target="", name=None)
        view.connection.execute(blanked.where(_c.namespace == view.namespace, _c.number.in_(numbers)))


# For each new row: its lane, target, part and name, and then its tokens.
_NewPassages = Iterator[tuple[tuple[str, str, int, str | None], list[str]]]


def _key_names(entries: Iterable[Entry]) -> set[tuple[str, str, str]]:
    return {
        (lane_of(entry, PassageKind.KEY), entry.subject, name)
        for entry in entries
        if entry.subject
        for name in (entry.subject, *map(subject_of, entry.aliases))
    }


def _new_names(view: View, entries: list[Entry]) -> _NewPassages:
    wanted = _key_names(entries)
    present = {(row.lane, row.target, row.name) for row in names_of(view, {subject for _, subject, _ in wanted})}
    for its_lane, subject, name in sorted(wanted - present):
        tokens = [token for part in name.split(".") for token in _tokens_of_part(part)]
        yield (its_lane, subject, 0, name), [*tokens, whole_name_token(tokens)]


def _text_passages(entries: list[Entry]) -> _NewPassages:
    for entry in entries:
        if entry.kind is not Kind.ELEVATION and (texts := passages_of(entry)):
            context = [
                *tokens_of(f"{label_of(entry)} {' '.join(entry.scope.values())}"),
                *([] if entry.scope else [UNSCOPED]),
            ]
            for part, text in enumerate(texts):
                yield (lane_of(entry), entry.id, part, None), [*tokens_of(text), *context]


_tokens_of_part = lru_cache(maxsize=10_000)(tokens_of)


@lru_cache(maxsize=256)
def _lane_prefix(lane: str) -> str:
    """Returns the prefix for a lane's tokens, which gives each lane separate terms in the full-text index."""
    return blake2b(lane.encode(), digest_size=3).hexdigest()
