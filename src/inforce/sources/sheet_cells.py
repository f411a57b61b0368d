"""What a sheet's cell holds, read together with its number format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from openpyxl.cell.rich_text import CellRichText

from inforce.core.limits import excerpt
from inforce.intake.quantities import has_own_unit
from inforce.sources.superscripts import superscript
from inforce.sources.table import Figure
from inforce.text.quantities import quantities_in

_CONTROL_CODE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_FORMAT_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<code>.)'
)
_ABBREVIATIONS = {"tsd": "thousand", "mio": "million", "mln": "million", "mrd": "billion"}


class _Format(NamedTuple):
    unit: str | None
    percent: bool
    digits: int  # The least that it shows before the point, and after it.
    decimals: int
    power: int = 0  # Of ten, by which the amount that it shows exceeds the stored number.


def cell_of(cell: Any, trimmed: list[str]) -> Any:
    """Text, a boolean, an exact number, a `Figure` or a `ValueError`. Dates and times are ISO text.

    The cell is added to `trimmed` if a part of its text is left out.
    """
    value = cell.value
    if cell.data_type == "f":
        return ValueError(
            f"the formula in {cell.coordinate} has no saved result; open the file in a spreadsheet program and save it"
        )
    if cell.data_type == "e":
        return ValueError(f"the cell {cell.coordinate} holds the spreadsheet error {excerpt(value)}; correct it")
    is_struck = cell.has_style and cell.font.strike
    if isinstance(value, CellRichText):
        value, whole = _standing_text(value, is_struck), str(value)
        is_struck = not value.strip() and any(_is_struck(run, is_struck) for run in cell.value)
        if len(value) < len(whole):
            trimmed.append(cell.coordinate)
    if is_struck:
        return ValueError(f"the cell {cell.coordinate} is struck through; remove its row, or the line through it")
    if isinstance(value, str):
        return _CONTROL_CODE.sub(lambda code: chr(int(code[1], 16)), value).strip()
    if isinstance(value, date | time | timedelta):
        return _moment(value)
    return value if isinstance(value, bool) else _number(value, _format(cell.number_format))


def _standing_text(runs: CellRichText, in_struck_cell: bool) -> str:
    """The text of a cell with several fonts, without footnote marks and what is struck through."""
    text = ""
    for run in runs:
        if not _is_struck(run, in_struck_cell):
            is_raised = text and not isinstance(run, str) and run.font.vertAlign == "superscript"
            text += (superscript(text, str(run)) or "") if is_raised else str(run)
    return text


def _is_struck(run: Any, in_struck_cell: bool) -> bool:
    return in_struck_cell if isinstance(run, str) else bool(run.font.strike)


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
    exact = format(number.scaleb(2 if form.percent else form.power), "f")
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
    # Each comma after the digits shows the number in thousands. An "m" is then millions, and no unit.
    thousands = sum(map(len, re.findall(r"(?<=[0#?]),+(?![0#?,])", codes)))
    if words and has_own_unit(f"1 {words}") and not (thousands and _power_of(words)):
        return _Format(words, False, 0, 0)
    if scaled := _scale_in(words):
        return _Format(scaled[1] or None, False, 0, 0, scaled[0] - 3 * thousands)
    zeros = re.fullmatch(r"[#,]*(0*)(?:\.(0*)#*)?", codes)
    return _Format(None, False, len(zeros[1]), len(zeros[2] or "")) if zeros else _Format(None, False, 0, 0)


def _scale_in(words: str) -> tuple[int, str] | None:
    """The power of ten and the unit in a format's words, such as "$M", "k€" or "Mio. EUR"."""
    if words[:1] == "T" and has_own_unit(f"1 {words[1:]}"):  # In "TEUR" and "T€" it is German for thousand.
        return 3, words[1:].strip()
    for at in range(len(words)):
        for scale, unit in ((words[at:], words[:at].strip()), (words[:at], words[at:].strip())):
            if (power := _power_of(scale.strip())) and (not unit or has_own_unit(f"1 {unit}")):
                return power, unit
    return None


def _power_of(word: str) -> int:
    """The power of ten that a word such as "M" or "billion" stands for, or 0."""
    word = word.lower().removesuffix(".")
    amount = f"$1 {_ABBREVIATIONS.get(word, word)}"
    found = next(quantities_in(amount))
    power = Decimal(found.number).adjusted()
    return power if word.isalpha() and found.span[1] == len(amount) and found.number == 10**power else 0
