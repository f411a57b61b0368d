"""The units of amounts, each with its dimension and its size in that dimension's base unit."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

DAY = 86_400


class Unit(NamedTuple):
    """A unit's size in its dimension's base unit, and its spellings.

    A record's value or unit may use the `symbols`, which are case-sensitive, and the `names`. Running text may also use
    `informal`. Each is a list of words, in which `_` stands for a space.
    """

    size: float
    symbols: str = ""
    names: str = ""
    informal: str = ""


def _money(spellings: str, size: float = 1) -> Unit:
    return Unit(size, informal=spellings)


_CODES = "sek nok dkk pln czk huf zar aed sar qar egp kes myr idr pkr ars clp"
_MONEY = {
    "usd": [_money("$ us$ usd dollar"), _money("cent", 0.01)],
    "eur": [_money("€ eur euro")],
    "gbp": [_money("£ gbp pound"), _money("pence", 0.01)],
    "jpy": [_money("¥ jpy yen")],
    "inr": [_money("₹ inr rupee rs rs.")],
    "krw": [_money("₩ krw")],
    "cny": [_money("cny rmb yuan")],
    **{code: [_money(code)] for code in _CODES.split()},
    "cad": [_money("cad c$ ca$")],
    "aud": [_money("aud a$ au$")],
    "nzd": [_money("nzd nz$")],
    "hkd": [_money("hkd hk$")],
    "sgd": [_money("sgd s$")],
    "brl": [_money("brl r$")],
    "twd": [_money("twd nt$")],
    "mxn": [_money("mxn mx$")],
    "ils": [_money("₪ ils shekel")],
    "thb": [_money("฿ thb baht")],
    "ngn": [_money("₦ ngn naira")],
    "vnd": [_money("₫ vnd")],
    "uah": [_money("₴ uah")],
    "roubles": [_money("₽ rouble ruble")],
    "lira": [_money("₺ lira")],
    "pesos": [_money("₱ peso")],
    "chf": [_money("chf franc")],
    "crowns": [_money("krona krone kronor kroner")],
}
_MONTH = 30 * DAY
_TABLE = {
    "duration": [
        Unit(0.001, "ms", "millisecond"),
        Unit(1, "s", "second sec"),
        Unit(60, "min", "minute min"),
        Unit(3600, "h", "hour hr"),
        Unit(DAY, "d", "day", "night"),
        Unit(7 * DAY, "", "week", "wk"),
        Unit(_MONTH, "", "month", "mo"),
        Unit(3 * _MONTH, informal="quarter"),
        Unit(12 * _MONTH, "", "year yr"),
    ],
    "data": [
        Unit(1, "B", "byte"),
        Unit(1e3, "kB KB", informal="kilobyte"),
        Unit(1e6, "MB", informal="megabyte"),
        Unit(1e9, "GB", informal="gigabyte"),
        Unit(1e12, "TB", informal="terabyte"),
        Unit(1e15, informal="pb petabyte"),
        *(
            Unit(1024**n, f"{name[0]}iB", informal=f"{name}bibyte")
            for n, name in enumerate(("Ki", "Me", "Gi", "Te"), 1)
        ),
        Unit(1024**5, informal="pib"),
    ],
    "bandwidth": [
        Unit(1e3, informal="kbps kbit/s"),
        Unit(1e6, informal="mbps mbit/s"),
        Unit(1e9, informal="gbps gbit/s"),
    ],
    "weight": [
        Unit(0.001, "mg", informal="milligram"),
        Unit(1, "g", "gram"),
        Unit(1000, "kg", "kilogram", "kilo"),
        Unit(1e6, "", "tonne", "ton"),
        Unit(28.349523125, "oz", informal="ounce"),
        Unit(453.59237, "lb lbs"),
    ],
    "length": [
        Unit(1, "mm", informal="millimetre millimeter"),
        Unit(10, "cm", informal="centimetre centimeter"),
        Unit(1000, "m", "metre meter"),
        Unit(1e6, "km", "kilometre kilometer"),
        Unit(25.4, informal="inch inches"),
        Unit(304.8, "ft", informal="foot feet"),
        Unit(1_609_344, "mi", "mile"),
    ],
    "volume": [Unit(1, "ml mL", informal="millilitre milliliter"), Unit(1000, "l L", "litre liter")],
    "share": [Unit(1, informal="% percent pct")],
    "points": [Unit(1, informal="percentage_point"), Unit(0.01, informal="basis_point")],
    **_MONEY,
}
_ROWS = [(dimension, unit) for dimension, units in _TABLE.items() for unit in units]
_ALSO_SCALES = ("m", "b", "l", "mi")  # In running text, "5m" and "2B" are as likely millions and billions.
_IN_TEXT = {
    spelling.replace("_", " "): (dimension, unit.size)
    for dimension, unit in _ROWS
    for spelling in f"{unit.symbols} {unit.names} {unit.informal}".lower().split()
    if spelling not in _ALSO_SCALES
}
_BY_SYMBOL = {symbol: unit for _, unit in _ROWS for symbol in unit.symbols.split()}
_BY_NAME = {name: unit for _, unit in _ROWS for name in unit.names.split()}
DIMENSIONS, CURRENCIES = frozenset(_TABLE), frozenset(_MONEY)
CURRENCY_SIGNS = "$€£¥₹₩"  # The signs that are recognised in a record's value.


def unit_pattern(dimensions: Iterable[str], before_a_number: bool = False) -> str:
    """Return a pattern for the units of these dimensions. Only a sign or a code stands before its number."""
    wanted = set(dimensions)
    names = sorted((name for name, (dimension, _) in _IN_TEXT.items() if dimension in wanted), key=len, reverse=True)
    if before_a_number:
        names = [name for name in names if not name.isalpha() or name in CURRENCIES or name == "rs"]
    # ASCII only, since the match is a dictionary key.
    return "|".join(
        f"(?a:{name}{'s?' * (len(name) > 1)})(?![a-z])"
        if name.replace(" ", "").isalpha()
        else f"(?a:{re.escape(name)})"
        for name in names
    )


def unit_in_text(spelling: str) -> tuple[str, float] | None:
    """The dimension and size of a unit in running text."""
    return _IN_TEXT.get(spelling.lower()) or _IN_TEXT.get(spelling.lower().removesuffix("s"))


def unit_of_field(spelling: str) -> Unit | None:
    """Look up a unit in a record's value or unit field. Informal spellings fail: "3 nights" is not 72 hours."""
    return _BY_SYMBOL.get(spelling) or _BY_NAME.get(spelling.lower().removesuffix("s"))


def measure_of(spelling: str, before_a_number: bool = False) -> tuple[str, Decimal] | None:
    """The dimension and exact size of a folded unit in a scope. Months do not compare with days."""
    unit = unit_of_field(spelling)
    known = next(((dimension, row.size) for dimension, row in _ROWS if row is unit), None) or unit_in_text(spelling)
    if not known or (before_a_number and known[0] not in CURRENCIES):
        return None
    dimension, size = known
    is_months = dimension == "duration" and size >= _MONTH
    return ("months", Decimal(int(size // _MONTH))) if is_months else (dimension, Decimal(str(size)))


def months_in(unit: Unit) -> int:
    """Return the months in a unit of a month or more, which is no fixed number of days, and 0 for any other unit."""
    return int(unit.size // _MONTH) if unit in _TABLE["duration"] else 0
