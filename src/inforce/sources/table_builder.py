"""Builds a table from cells, for every format. Some cells can be parsed only once their whole column is known.

The builder refuses rows of totals, which would otherwise become approved records. It also refuses ids of users, agents
and runs that differ only in letter case: scopes ignore case, so those owners would share records.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Any, TypeAlias

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import KEY_CHARACTERS, excerpt
from inforce.core.names import fold, index_bucket_of, subject_of
from inforce.core.scope import canonical_scope
from inforce.core.scope_values import list_items
from inforce.sources.cells import apply_decimal_mark, clean_cell, parse_amount, read_number
from inforce.sources.columns import HeaderMap, collect_fields, day_after, names_a_group
from inforce.sources.dates import read_dates
from inforce.sources.pattern_cells import PATTERN_COLUMNS, holds_patterns
from inforce.sources.range_cells import read_range
from inforce.sources.scope_columns import ScopeColumns
from inforce.sources.spool import PART, Spool
from inforce.sources.table import Layout, RawRow, Table
from inforce.validation.quantities import FieldQuantity, has_own_unit

_SUM_WORDS = (
    r"(?:grand |sub[ -]?|sous-)?total(?:s|e|es)?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|totaal|итого|всего"
    r"|overall|totalt|summa|suma|razem|celkem|toplam|[Σ∑]|합계|[合小总]计|[合小]計"
)
_TOTAL_LABEL = re.compile(rf"(?:{_SUM_WORDS}|average|mean):?", re.IGNORECASE)
# Not a part of a key such as `total.budget`, nor the name of a field in JSON.
_TOTAL_WORD = re.compile(rf'(?<![\w.])(?:{_SUM_WORDS}|average|mean)(?![\w.]|"\s*:)', re.IGNORECASE)

_OWNER_SCOPES = ("user", "user_id", "agent", "run", "app")

_KNOWN_BY_FORM = {"within": names_a_group, **dict.fromkeys(PATTERN_COLUMNS, holds_patterns)}
_DATE_FIELDS = ("effective", "expires", "through")
_NAMING_FIELDS, _LINK_FIELDS = ("key", "text"), ("supersedes", "derived_from")

# The parts of a `RawRow`, and its number if that has separators.
_PendingRow: TypeAlias = tuple[str, dict[str, Any], str, str | None, FieldQuantity | None]


@dataclass
class _RunningSum:
    """The sum and the count of some rows' values."""

    sum: Decimal = Decimal()
    count: int = 0

    def add(self, value: Decimal) -> None:
        self.sum, self.count = self.sum + value, self.count + 1

    def matches_total(self, total: Decimal, least: int = 2) -> bool:
        """Whether `total` is the sum or the mean of at least `least` values, to the precision of `total`."""
        rounding = Decimal(5).scaleb(min(int(total.as_tuple().exponent), 0) - 1)
        return self.count >= least and any(abs(total - self.sum / n) <= rounding for n in (1, self.count))


def has_total_word(words: str) -> bool:
    """Whether a row's source text has a word such as "Total"."""
    return bool(_TOTAL_WORD.search(words, 0, 1000))


def find_totals(rows: Iterable[RawRow]) -> Iterator[tuple[str, bool]]:
    """Yields the place of each row that looks like a total, and whether its value really is a sum or a mean.

    A total may cover the rows since the last total, the rows up to the next, all rows above, or the whole table.
    """
    whole, run = _RunningSum(), _RunningSum()
    open_totals: list[tuple[RawRow, Decimal, _RunningSum]] = []
    for row in rows:
        if (value := parse_amount(row.fields.get("value"))) is None or abs(value.adjusted()) > 100:
            continue
        is_labelled = _is_labelled_as_total(row.fields)
        if has_total_word(row.words):
            if run.matches_total(value, 1 if is_labelled else 2) or whole.matches_total(value):
                run = _RunningSum()
                yield row.place, True
                continue
            if is_labelled or not run.count:
                open_totals.append((row, value, run := _RunningSum()))
                continue
        whole.add(value)
        run.add(value)
    for row, value, below in open_totals:
        if (is_sum := below.matches_total(value) or whole.matches_total(value)) or _is_labelled_as_total(row.fields):
            yield row.place, is_sum


def _is_labelled_as_total(fields: Mapping[str, Any]) -> bool:
    scope = fields.get("scope")
    names = (fields.get("key"), fields.get("text"), *(scope.values() if isinstance(scope, dict) else ()))
    return any(map(is_total_label, names))


def is_total_label(cell: object) -> bool:
    return isinstance(cell, str) and bool(_TOTAL_LABEL.fullmatch(cell.strip()))


def owner_ids_in(scope: object) -> Iterator[tuple[str, str]]:
    """Yields the names and values of a scope that are ids from another system."""
    for name, id in scope.items() if isinstance(scope, dict) else ():
        if isinstance(id, str) and (owner := fold(str(name))) in _OWNER_SCOPES:
            yield owner, id.strip()


def case_clash_message(owner: str, first: str, second: str) -> str:
    """Says why an id is refused that differs from an earlier id only in letter case."""
    return (
        f"the {owner} ids {excerpt(first)} and {excerpt(second)} differ only in letter case, which scopes ignore; "
        "rename one, or spell them alike if they are the same"
    )


class TableBuilder:
    """A builder that collects rows, and then parses the dates and numbers that depend on the whole table.

    With a `spool`, the rows of a long table are kept on disk, and are read back through `Table.parts`.
    """

    def __init__(self, table: Table, layout: Layout, defaults: Mapping[str, Any], spool: Spool | None = None) -> None:
        self.table, self.layout, self.defaults = table, layout, defaults
        self.headers = HeaderMap(layout, has_group="within" in defaults)
        self._used_by_form: set[str] = set()
        self._no_patterns: dict[str, str] = {}  # By column, the first place that has something else.
        self._spool = spool
        self._rows: list[_PendingRow] = []
        self._places: dict[str, int] = {}
        # Facts collected over all rows.
        self._filled: set[str] = set()
        self._marks: set[str] = set()
        self._date_texts: dict[str, set[str]] = {name: set() for name in _DATE_FIELDS}
        self._may_have_totals = False
        self._scopes = ScopeColumns(self.headers)
        self._owners: dict[tuple[str, str], str] = {}
        # Set by `finish`, from those facts.
        self._english_separators = ""
        self._days: dict[str, dict[str, date | ValueError]] = {}
        self._faults: dict[str, str] = {}
        self._key: str | None = None

    def add(self, place: str, cells: Iterable[tuple[str, Any]], words: str = "") -> None:
        in_file = self.table.path is not None
        try:
            cleaned = [
                (column, clean_cell(column, cell, in_file))
                for column, cell in cells
                if column not in _KNOWN_BY_FORM or self._is_meant(column, cell, place)
            ]
            fields = collect_fields(cleaned, self.headers.lists)
            quantity = read_number(fields, self.defaults.get("unit"), strict=in_file)
            if in_file or self.table.author:
                self._refuse_merged_owners(fields.get("scope"))
        except ValueError as fault:
            self.add_fault(place, fault)
            return
        self._scopes.add(place, fields)
        if "within" in fields:
            for name, groups in fields["within"].items():  # Each group is a membership of its own.
                for group in list_items(groups) or [groups]:
                    self._append(place, fields | {"within": {name: group}}, words, None, None)
        else:
            self._append(place, fields, words, None, quantity if quantity and not quantity.digits.isdigit() else None)

    def _is_meant(self, column: str, cell: object, place: str) -> bool:
        """A table that was not written for a memory may have a column "Within" or "Matches" for something else."""
        is_foreign = self.table.path is not None or bool(self.headers.mapped)
        if is_meant := not is_foreign or column in self.headers.mapped or _KNOWN_BY_FORM[column](cell):
            self._used_by_form.add(column)
        elif column in PATTERN_COLUMNS and cell not in (None, "", []):
            self._no_patterns.setdefault(column, place)
        return is_meant

    def is_unused(self, header: str) -> bool:
        """Whether a header filled no field, once all rows are added."""
        columns = self.headers.columns(header)
        is_passed_over = len(columns) == 1 and columns[0] in _KNOWN_BY_FORM.keys() - self._used_by_form
        return not (columns or self.headers.wide) or is_passed_over

    def add_fault(self, place: str, fault: ValueError) -> None:
        self._append(place, {}, "", str(fault), None)

    def _append(
        self, place: str, fields: dict[str, Any], words: str, fault: str | None, number: FieldQuantity | None
    ) -> None:
        self.table.require_room(len(self._rows) + 1)
        if self._spool is not None and len(self._rows) == PART:
            self._collect_column_facts()
            self._spill(self._spool)
            self._places = dict([self._places.popitem()])
        # Faults are told apart by their place, and one line of JSON may hold many rows.
        count = self._places[place] = self._places.get(place, 0) + 1
        self._rows.append((place if count == 1 else f"{place}#{count}", fields, words, fault, number))

    def _collect_column_facts(self) -> None:
        rows = [fields for _, fields, *_ in self._rows]
        self._filled.update(
            name for name in (*_NAMING_FIELDS, *_LINK_FIELDS) if any(fields.get(name) for fields in rows)
        )
        self._may_have_totals = self._may_have_totals or any(has_total_word(row[2]) for row in self._rows)
        self._marks.update(mark for *_, number in self._rows if number and (mark := number.decimal_mark))
        for fields in rows:
            if "through" in fields:
                fields["through"] = str(fields["through"])
        for name, texts in self._date_texts.items():
            texts.update(cell for fields in rows if isinstance(cell := fields.get(name), str))

    def _spill(self, spool: Spool) -> None:
        spool.add(
            (self._group_of(row[1], spool), _hash_cell(row[1].get("id", self.defaults.get("id"))), row)
            for row in self._rows
        )
        self._rows = []

    def _group_of(self, fields: Mapping[str, Any], spool: Spool) -> int:
        """Returns a row's group in the spool. Rows share one if they share a key or a member, or may be one note."""
        if "within" in fields or "within" in self.defaults:
            with suppress(ValueError):  # A value that the policy does not know is reported with its row.
                member = spool.resolve_aliases({**self.defaults.get("scope", {}), **fields.get("scope", {})})
                return abs(hash(canonical_scope(member)))
        key = fields.get("key", self.defaults.get("key"))
        if isinstance(key, str | int):
            return index_bucket_of(subject_of(str(key).strip()[:KEY_CHARACTERS])) - 2**20
        return abs(_hash_cell(fields.get("text", self.defaults.get("text"))) or 0)

    def finish(self, english_separators: str = "") -> Table:
        """Completes and returns the table.

        `english_separators` holds the separators that this format uses as English does. See `apply_decimal_mark`.
        """
        table, spool, last = self.table, self._spool, self._rows[-1:]
        self._collect_column_facts()
        self._english_separators = english_separators
        self._marks |= self._scopes.decimal_marks
        self._read_dates()
        for column, place in self._no_patterns.items() if "matches" in self._used_by_form else ():
            self._faults[place] = f"the field {column} has no call such as Bash(git push *); correct or empty it"
        if last:
            self._require_declared_columns()
        table.warnings += self._scopes.warnings(self._number_of)
        if spool:
            self._spill(spool)
        if table.path is not None and last:
            self._refuse_units_row(list(islice(self._pending_rows(), 2)))
            if self._may_have_totals:
                self._refuse_totals()
        if last:
            self._key_on_the_value_header()
        if spool:
            table.spooled = len(spool), self._parts(spool)
        else:
            table.rows = list(map(self._finish_row, self._rows))
        return table

    def _pending_rows(self) -> Iterator[_PendingRow]:
        return iter(self._spool or self._rows)

    def _parts(self, spool: Spool) -> Iterator[dict[int, RawRow]]:
        # Rows that link to each other, or that all share one key, must be validated in the same part.
        linked = any(name in self._filled or self.defaults.get(name) for name in _LINK_FIELDS)
        for part in [dict(enumerate(spool))] if linked or self._key else spool.parts():
            yield {number: self._finish_row(row) for number, row in part.items()}

    def _finish_row(self, row: _PendingRow) -> RawRow:
        place, fields, words, fault, number = row
        fields = {**fields, "key": self._key} if self._key else fields.copy()
        try:
            if number:
                fields["value"] = self._number_of(number)
            for name in self.headers.ranges:
                if cell := fields.get("scope", {}).get(name):
                    fields["scope"] = fields["scope"] | {name: read_range(name, cell, self._number_of)}
            for name, days in self._days.items():
                if isinstance(cell := fields.get(name), str) and cell in days:
                    _set_date(fields, name, days[cell])
        except ValueError as error:
            fault = str(error)
        return RawRow(place, fields, words, fault or self._faults.get(place))

    def _number_of(self, quantity: FieldQuantity) -> Decimal:
        mark = self.layout.decimal_mark
        return apply_decimal_mark(quantity, {mark} if mark else self._marks, bool(mark), self._english_separators)

    def _require_declared_columns(self) -> None:
        for column in sorted(self.headers.declared):
            if not (self.headers.has_column(column) or column.removeprefix("scope.") in self._scopes.names):
                raise InvalidArgument(
                    f"{self.table.path or 'The table'} has no {column} to read as ranges or lists; "
                    "give the header of a scope's column, or the scope's name."
                )

    def _read_dates(self) -> None:
        """Parses the date columns together, since any of them may show the order of day and month."""
        everywhere = [text.strip() for column in self._date_texts.values() for text in column]
        for name, column in self._date_texts.items():
            if not column:
                continue
            stripped = [text.strip() for text in column]
            days = read_dates(stripped, self.layout.date_order, last_day=name == "through", beside=everywhere)
            # ISO text stays, because it is turned into an instant once for all the rows that have it.
            read = {text: day for text, day in zip(column, days, strict=True) if name == "through" or text != str(day)}
            self._days |= {name: read} if read else {}

    def _refuse_units_row(self, top: list[_PendingRow]) -> None:
        """Refuses a row of units under the header, which would become a record if the defaults gave it a key."""
        rows = list(map(self._finish_row, top))
        if len(rows) < 2 or not rows[0].fields.keys().isdisjoint((*_NAMING_FIELDS, *_DATE_FIELDS)):
            return
        cell = rows[0].fields.get("value")
        is_unit = isinstance(cell, str) and (cell == "-" or has_own_unit(f"1 {cell.strip('()[]')}"))
        if is_unit and parse_amount(rows[1].fields.get("value")) is not None:
            fault = f"the row holds units ({excerpt(cell)}), not values; remove it, and give unit (--unit)"
            self._faults[rows[0].place] = fault

    def _refuse_totals(self) -> None:
        unproven = []
        for place, is_sum in find_totals(map(self._finish_row, self._pending_rows())):
            if is_sum:
                self._faults[place] = (
                    "the row is the sum or mean of others; remove it, or give it a key such as a.total"
                )
            else:
                unproven.append(place)
        if unproven:
            self.table.warnings.append(
                f"{unproven[0]} is labelled as a total, but the other rows do not add up to it, so it is a record."
            )

    def _refuse_merged_owners(self, scope: object) -> None:
        for owner, id in owner_ids_in(scope):
            if (first := self._owners.setdefault((owner, fold(id)), id)) != id:
                raise ValueError(case_clash_message(owner, first, id))

    def _key_on_the_value_header(self) -> None:
        """Uses the value column's header as the key, if no row has a key or a text."""
        header, sources = self.headers.mapped.get("value"), (self.defaults, self.headers.mapped)
        if header and not any(
            name in self._filled or any(source.get(name) for source in sources) for name in _NAMING_FIELDS
        ):
            self._key = header
            self.table.warnings.append(
                f"The rows have no key, so they are keyed {excerpt(header)}, after their value column. "
                "To choose another, give key (--key)."
            )


def _hash_cell(cell: object) -> int | None:
    return hash(str(cell).strip()) if isinstance(cell, str | int) else None


def _set_date(fields: dict[str, Any], name: str, day: date | ValueError) -> None:
    if name == "through":
        del fields[name]
        fields["expires"] = day_after(day)
    elif isinstance(day, ValueError):
        raise ValueError(f"the field {name} {day}")
    else:
        fields[name] = day
