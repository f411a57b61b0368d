"""Rows that sum up others, which would otherwise become approved records."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from inforce.sources.numbers import amount
from inforce.sources.table import RawRow

_SUM = (
    r"(?:grand |sub[ -]?|sous-)?total(?:s|e|es)?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|totaal|итого|всего"
    r"|overall|totalt|summa|suma|razem|celkem|toplam|[Σ∑]|합계|[合小总]计|[合小]計"
)
_LABEL = re.compile(rf"(?:{_SUM}|average|mean):?", re.IGNORECASE)
# Not a part of a key such as `total.budget`, nor the name of a field in JSON.
_AMONG_WORDS = re.compile(rf'(?<![\w.])(?:{_SUM}|average|mean)(?![\w.]|"\s*:)', re.IGNORECASE)


@dataclass
class _Run:
    """The values of some rows, added up."""

    sum: Decimal = Decimal()
    count: int = 0

    def add(self, value: Decimal) -> None:
        self.sum, self.count = self.sum + value, self.count + 1

    def comes_to(self, total: Decimal, least: int = 2) -> bool:
        """Whether it is their sum or their mean, to the digits that it shows."""
        rounding = Decimal(5).scaleb(min(int(total.as_tuple().exponent), 0) - 1)
        return self.count >= least and any(abs(total - self.sum / n) <= rounding for n in (1, self.count))


def may_be_a_total(words: str) -> bool:
    """Whether a row, as it stands in its file, has a word such as "Total"."""
    return bool(_AMONG_WORDS.search(words, 0, 1000))


def totals_among(rows: Iterable[RawRow]) -> Iterator[tuple[str, bool]]:
    """The place of each row that is labelled as a total, and whether its value bears that out.

    It may sum up the rows since the last total, those up to the next, all above it, or all of the table.
    """
    whole, run = _Run(), _Run()
    open_totals: list[tuple[RawRow, Decimal, _Run]] = []
    for row in rows:
        if (value := amount(row.fields.get("value"))) is None or abs(value.adjusted()) > 100:
            continue
        is_labelled = _is_labelled(row.fields)
        if may_be_a_total(row.words):
            if run.comes_to(value, 1 if is_labelled else 2) or whole.comes_to(value):
                run = _Run()
                yield row.place, True
                continue
            if is_labelled or not run.count:
                open_totals.append((row, value, run := _Run()))
                continue
        whole.add(value)
        run.add(value)
    for row, value, below in open_totals:
        if (is_sum := below.comes_to(value) or whole.comes_to(value)) or _is_labelled(row.fields):
            yield row.place, is_sum


def _is_labelled(fields: Mapping[str, Any]) -> bool:
    scope = fields.get("scope")
    names = (fields.get("key"), fields.get("text"), *(scope.values() if isinstance(scope, dict) else ()))
    return any(isinstance(name, str) and _LABEL.fullmatch(name.strip()) for name in names)
