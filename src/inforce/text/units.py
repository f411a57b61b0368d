"""The units that running text may use, each with its dimension and its size in that dimension's base unit."""

import re
from collections.abc import Iterable

DAY = 86_400
_CODES = "sek nok dkk pln czk huf mxn zar aed ils"
_MONEY: dict[str, dict[str, float]] = {
    "usd": {"$ us$ usd dollar": 1, "cent": 0.01},
    "eur": {"€ eur euro": 1},
    "gbp": {"£ gbp pound": 1, "pence": 0.01},
    "jpy": {"¥ jpy yen": 1},
    "inr": {"₹ inr rupee": 1},
    "krw": {"₩ krw": 1},
    "cny": {"cny rmb yuan": 1},
    **{code: {code: 1} for code in _CODES.split()},
    "cad": {"cad c$ ca$": 1},
    "aud": {"aud a$ au$": 1},
    "nzd": {"nzd nz$": 1},
    "hkd": {"hkd hk$": 1},
    "sgd": {"sgd s$": 1},
    "brl": {"brl r$": 1},
    "chf": {"chf franc": 1},
    "crowns": {"krona krone kronor kroner": 1},
}
_SIZES: dict[str, dict[str, float]] = {
    "duration": {
        "ms millisecond": 0.001,
        "s sec second": 1,
        "min minute": 60,
        "h hr hour": 3600,
        "d day night": DAY,
        "wk week": 7 * DAY,
        "month": 30 * DAY,
        "quarter": 90 * DAY,
        "yr year": 360 * DAY,
    },
    "data": {
        "byte": 1,
        **{f"{name[0]}b {name}byte": 1e3**n for n, name in enumerate("kilo mega giga tera peta".split(), 1)},
        **{f"{letter}ib": 1024**n for n, letter in enumerate("kmgtp", 1)},
    },
    "bandwidth": {"kbps": 1e3, "mbps": 1e6, "gbps": 1e9},
    "weight": {
        "mg milligram": 0.001,
        "g gram": 1,
        "kg kilo kilogram": 1000,
        "tonne ton": 1e6,
        "oz ounce": 28.349523125,
        "lb": 453.59237,
    },
    "length": {
        "mm millimetre millimeter": 1,
        "cm centimetre centimeter": 10,
        "metre meter": 1000,
        "km kilometre kilometer": 1e6,
        "inch inches": 25.4,
        "ft foot feet": 304.8,
        "mile": 1_609_344,
    },
    "volume": {"ml millilitre milliliter": 1, "litre liter": 1000},
    "share": {"% percent": 1},
    **_MONEY,
}
UNITS = {
    spelling: (dimension, size)
    for dimension, sizes in _SIZES.items()
    for spellings, size in sizes.items()
    for spelling in spellings.split()
}
DIMENSIONS, CURRENCIES = frozenset(_SIZES), frozenset(_MONEY)


def spellings_of(dimensions: Iterable[str], before_a_number: bool = False) -> str:
    """A pattern for their units. Only a sign or a code stands before its number."""
    wanted = set(dimensions)
    names = sorted((name for name, (dimension, _) in UNITS.items() if dimension in wanted), key=len, reverse=True)
    if before_a_number:
        names = [name for name in names if not name.isalpha() or name in CURRENCIES]
    # In ASCII, as they are looked up.
    return "|".join(
        f"(?a:{name}{'s?' * (len(name) > 1)})(?![a-z])" if name.isalpha() else f"(?a:{re.escape(name)})"
        for name in names
    )


def unit_named(spelling: str) -> tuple[str, float] | None:
    """Its dimension and size."""
    return UNITS.get(spelling.lower()) or UNITS.get(spelling.lower().removesuffix("s"))
