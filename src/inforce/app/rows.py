"""From what a reader yields to the rows of an import."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from msgspec.structs import replace

from inforce.core.content import fingerprint
from inforce.core.draft import Draft
from inforce.core.errors import InvalidRecord
from inforce.core.importing import ROW_STATUSES, Outcome, Row, Unreadable, content_id, default_status
from inforce.core.limits import TEXT_BYTES, excerpt
from inforce.core.names import fold
from inforce.core.record import Evidence
from inforce.core.scope import read_scope, where_of
from inforce.core.terms import Status
from inforce.intake.quantities import has_own_unit
from inforce.intake.records import Given, Intake
from inforce.sources.columns import fields_of
from inforce.sources.mappings import known_cells
from inforce.sources.table import RawRow, Table

SAMPLE_ROWS = 10


def read_defaults(given: Given) -> Given:
    try:
        return fields_of(known_cells(given))
    except ValueError as fault:
        raise InvalidRecord(f"The defaults are invalid: {fault}.") from None


def rows_of(table: Table, rows: Iterable[RawRow], defaults: Given, intake: Intake) -> Iterator[Row | Unreadable]:
    under_root = table.path is not None and intake.files.holds(table.path)
    for raw in rows:
        cites_itself = raw.words and not table.has_evidence_column
        own = Evidence(raw.place, raw.words[: TEXT_BYTES // 4], under_root) if cites_itself else None
        try:
            yield _row(raw, defaults, intake, own)
        except InvalidRecord as error:
            id = raw.fields.get("id")
            yield Unreadable(raw.place, str(id).strip() if isinstance(id, str | int) else None, error)


def _row(raw: RawRow, defaults: Given, intake: Intake, own_evidence: Evidence | None) -> Row:
    if raw.fault:
        raise InvalidRecord(f"{raw.fault[0].upper()}{raw.fault[1:]}.")
    fields = _filled(raw.fields, defaults)
    given_status = fields.pop("status", None)
    content, misquoted = intake.statement(fields, default_id="")
    if raw.words and content.key is None and content.text is None:
        raise InvalidRecord("The row has a value but no key or text to say what it is; fill one in, or remove the row.")
    status = default_status(content.source_type) if given_status is None else _status(given_status)
    # The row's own place is left out of its fingerprint, so that it is recognised after the file is reordered.
    mark = fingerprint(content)
    whole = replace(content, id=content.id or content_id(mark, status), evidence=content.evidence or own_evidence)
    typed = where_of(read_scope(fields.get("scope"))) if intake.policy.scopes else content.where
    as_typed = None if typed == content.where else replace(content, where=typed)
    return Row(raw.place, whole, mark, status, named=bool(content.id), misquoted=misquoted, as_typed=as_typed)


def _filled(own: Given, defaults: Given) -> dict[str, Any]:
    fields = {**defaults, **own}
    for name in ("scope", "evidence"):
        if name in defaults and isinstance(defaults[name], dict) and isinstance(fields[name], dict):
            fields[name] = defaults[name] | fields[name]
    if "unit" in defaults and "unit" not in own and ("value" not in fields or has_own_unit(fields["value"])):
        del fields["unit"]
    return fields


def _status(given: object) -> Status:
    if (name := fold(str(given))) not in ROW_STATUSES:
        raise InvalidRecord(f"The status cannot be {excerpt(given)}; give one of {', '.join(ROW_STATUSES)}.")
    return Status(name)


class Remarks:
    """Warnings about rows: for each thing that befell some, the place of the first and how many more there are."""

    def __init__(self) -> None:
        self._first: dict[str, tuple[int, str]] = {}
        self._counts: Counter[str] = Counter()

    def add(self, outcome: Outcome, draft: Draft, numbers: Mapping[str, int] | None = None) -> Self:
        """`numbers` gives the order of the places, if the rows do not come in it."""
        for place, what in _what_befell(outcome, draft):
            row = numbers[place] if numbers else self._counts.total(), place
            self._first[what] = min(row, self._first.get(what, row))
            self._counts[what] += 1
        return self

    def __iter__(self) -> Iterator[str]:
        for what, count in self._counts.items():
            yield f"{self._first[what][1]}{f' and {count - 1} more' if count > 1 else ''} {what}."


def _what_befell(outcome: Outcome, draft: Draft) -> Iterator[tuple[str, str]]:
    for place, why in outcome.held.items():
        yield place, f"arrived pending, because {why}"
    for row in outcome.unchanged:
        known = draft.entry(row.content.id)
        if known.gone:
            yield row.place, f"stayed {known.status(draft.stamp.recorded)}"
        elif known.pending and row.status is Status.APPROVED and known.position < draft.stamp.position:
            yield row.place, "stayed pending; use `approve`"
