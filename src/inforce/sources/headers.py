"""Which of a table's headers stands for which of the product's columns."""

from collections.abc import Collection, Iterable, Mapping

from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.limits import excerpt
from inforce.core.names import did_you_mean, subject_of
from inforce.sources.columns import column_named, unknown_column

_LONGEST = 600
_LISTED = 30


class Headers:
    """The caller's mapping comes first. Any other header counts if it names a column that is not mapped."""

    def __init__(self, mapping: object) -> None:
        self.mapped = _checked(mapping)
        self._fed: dict[str, tuple[str, ...]] = {}
        for column, header in self.mapped.items():
            if header:
                self._fed[_spelling(header)] = (*self._fed.get(_spelling(header), ()), column)
        self._columns: dict[str, tuple[str, ...]] = {}

    def columns(self, header: str) -> tuple[str, ...]:
        """One header may be mapped to several columns."""
        if (found := self._columns.get(header)) is None:
            own = column_named(header[:_LONGEST])
            unmapped = (own,) if own and own not in self.mapped else ()
            found = self._columns[header] = self._fed.get(_spelling(header), unmapped)
        return found

    def leads_to_mapped(self, name: str) -> bool:
        """Whether a mapped header is a path through this name, as `price.amount` is through `price`."""
        return any(spelling.startswith(f"{_spelling(name)}.") for spelling in self._fed)

    def fit(self, names: Collection[str]) -> tuple[bool, int, int]:
        """Whether the names are usable as a header, and how well they fit: the more the better."""
        found = {column for name in names for column in self.columns(name)}
        missing = sum(1 for column, header in self.mapped.items() if header and column not in found)
        return not missing and not found.isdisjoint(("value", "text")), -missing, len(found)

    def refusal(self, where: object, names: Collection[str]) -> InvalidRecord:
        """Why names that do not fit are no header."""
        found = {column for name in names for column in self.columns(name)}
        has = f"Its columns are {listed(names)}" if names else "It has no columns"
        if missing := [header for column, header in self.mapped.items() if header and column not in found]:
            nearest = did_you_mean(missing[0], names)
            return InvalidRecord(f"{where} has no column {listed(missing)}{nearest}. {has}; correct the mapping.")
        return InvalidRecord(
            f"{where} has no `value` or `text` column. {has}; "
            'say which is which with columns={"value": HEADER} (--column value=HEADER).'
        )


def listed(names: Iterable[str]) -> str:
    shown = [excerpt(name, 40) for name in names]
    return ", ".join(shown[:_LISTED]) + (f" and {len(shown) - _LISTED} more" if len(shown) > _LISTED else "")


def _spelling(header: str) -> str:
    return subject_of(header[:_LONGEST])


def _checked(mapping: object) -> dict[str, str]:
    """An empty header maps its column to nothing, so that a column of that name is not read."""
    if not isinstance(mapping, Mapping | None):
        raise InvalidArgument("The option columns must map fields to headers, as {'value': 'Hourly wage'}.")
    mapped: dict[str, str] = {}
    for field, header in (mapping or {}).items():
        if (column := column_named(str(field)[:_LONGEST])) is None:
            raise InvalidArgument(
                f"In the option columns, {unknown_column(field)}; write the field first, then its header."
            )
        if column in mapped or not isinstance(header, str | int | None):
            raise InvalidArgument(f"The option columns must give {column} one header, as text.")
        mapped[column] = "" if header is None else str(header).strip()
    return mapped
