"""One cell as its column needs it, whichever format it came from."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from inforce.core.limits import NAME_CHARACTERS, excerpt
from inforce.core.names import fold
from inforce.sources.columns import LISTS
from inforce.sources.table import Figure

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|WERT|BEZUG|VALEUR)!|NAME\?|#{3,})")
_NESTED = frozenset({"value", "scope", "evidence", *LISTS})
_WORDS = {
    "status": {
        "accepted": "approved",
        "proposed": "pending",
        "draft": "pending",
        "superseded": "history",
        "deprecated": "history",
        "withdrawn": "rejected",
    },
    "temporary": {
        **dict.fromkeys("x ✓ wahr ja vrai oui verdadero sí vero verdadeiro waar".split(), "true"),
        **dict.fromkeys("falsch nein faux non falso onwaar nee".split(), "false"),
    },
}
_TERMS = frozenset({*_WORDS, "source_type", "kind", "certainty", "state", "priority", "handling"})
_TIDIED = frozenset({*_TERMS, "unit", "confidence"})


def cell_for(column: str, cell: Any, in_file: bool) -> Any:
    """A reader gives a `ValueError` for a cell that it cannot read, which matters only if its column is used."""
    if type(cell) is not str:
        if isinstance(cell, ValueError):
            raise cell
        if cell is None or column == "value" or not in_file:
            return cell
        if isinstance(cell, list | dict):
            if column not in _NESTED:
                raise ValueError(f"the field {column} must be one text, not a list or a mapping")
            return cell
        cell = shown(cell)
    if "#" in cell and in_file and _SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError(f"the field {column} holds the spreadsheet error {excerpt(cell)}; correct its formula")
    return _tidied(column, cell) if column in _TIDIED and len(cell) <= NAME_CHARACTERS else cell


def shown(cell: object) -> str:
    if isinstance(cell, Figure):
        return cell.shown
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


@lru_cache(maxsize=256)
def _tidied(column: str, text: str) -> str:
    if column == "unit":
        return text[:3] if text[3:] == "." and text.isupper() else text
    if column == "confidence":
        text = text.replace(",", ".").strip()
        with suppress(ArithmeticError):
            return str(Decimal(text[:-1]) / 100) if text.endswith("%") else text
        return text
    word = fold(text).removesuffix(".")
    return _WORDS.get(column, {}).get(word, word)
