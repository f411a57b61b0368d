"""What a sheet's cell holds, read together with its number format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from inforce.core.limits import excerpt
from inforce.intake.quantities import has_own_unit
from inforce.sources.table import Figure

_CONTROL_CODE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_FORMAT_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<code>.)'
)


class _Format(NamedTuple):
    unit: str | None
    percent: bool
    digits: int  # The least that it shows before the point, and after it.
    decimals: int


def cell_of(cell: Any) -> Any:
    """Text, a boolean, an exact number, a `Figure` or a `ValueError`. Dates and times are ISO text."""
    value = cell.value
    if cell.data_type == "f":
        return ValueError(
            f"the formula in {cell.coordinate} has no saved result; open the file in a spreadsheet program and save it"
        )
    if cell.data_type == "e":
        return ValueError(f"the cell {cell.coordinate} holds the spreadsheet error {excerpt(value)}; correct it")
    if isinstance(value, str):
        return _CONTROL_CODE.sub(lambda code: chr(int(code[1], 16)), value).strip()
    if isinstance(value, date | time | timedelta):
        return _moment(value)
    return value if isinstance(value, bool) else _number(value, _format(cell.number_format))


def _moment(value: date | time | timedelta) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, time):
        return value.isoformat("auto" if value.second else "minutes")
    minutes, seconds = divmod(round(abs(value).total_seconds()), 60)
    return f"{'-' if value < timedelta() else ''}{minutes // 60}:{minutes % 60:02}{f':{seconds:02}' if seconds else ''}"


def _number(stored: float, form: _Format) -> Decimal | Figure:
    # A spreadsheet keeps 15 digits; the rest of 0.1 + 0.2 is noise.
    number = Decimal(stored if isinstance(stored, int) else f"{stored:.15g}")
    exact = format(number.scaleb(2) if form.percent else number, "f")
    if form.unit:
        return Figure(f"{exact} {form.unit}", f"{exact} {form.unit}")
    whole, _, fraction = exact.partition(".")
    padded = f"{whole.zfill(form.digits)}.{fraction.ljust(form.decimals, '0')}".removesuffix(".")
    return Decimal(exact) if padded == exact else Figure(exact, padded)


@lru_cache(maxsize=256)
def _format(text: str) -> _Format:
    """Reads the part for positive numbers. Its words are a unit if they would be one in a typed cell."""
    codes = words = ""
    for part in _FORMAT_PART.finditer(text[:255].replace("General", "#")):
        if part["code"] == ";":
            break
        if part["code"] and part["code"] in "0#?.,%Ee+-/@":
            codes += part["code"]
        else:
            words += part["code"] or part["quoted"] or part["escaped"] or part["currency"] or ""
    words = words.strip(" ()\xa0")
    if "%" in codes:
        return _Format("%", True, 0, 0)
    # After a closing comma, which shows thousands, an "m" is millions and no unit.
    if words and has_own_unit(f"1 {words}") and not (codes.endswith(",") and words.isalpha()):
        return _Format(words, False, 0, 0)
    zeros = re.fullmatch(r"[#,]*(0*)(?:\.(0*)#*)?", codes)
    return _Format(None, False, len(zeros[1]), len(zeros[2] or "")) if zeros else _Format(None, False, 0, 0)
