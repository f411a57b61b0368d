"""Records' values: validating them, comparing them, and writing them as JSON with all the digits of their numbers."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from hashlib import blake2b
from typing import Any

import msgspec

from inforce.core.input_limits import JSON_DEPTH, NUMBER_DIGITS, TEXT_BYTES, validate_text

_ENCODER = msgspec.json.Encoder(decimal_format="number")
_TOO_MANY_DIGITS = 10**NUMBER_DIGITS
_TOO_LONG = f"has more than the limit of {NUMBER_DIGITS} digits"
_TOO_LARGE = "is larger than the limit of 1 MB; shorten it"
# Line separators, terminal controls and direction marks that JSON itself leaves as they are.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")

encode = _ENCODER.encode


def digest(text: str | bytes) -> str:
    return blake2b(text.encode() if isinstance(text, str) else text, digest_size=16).hexdigest()


def quoted(value: object) -> str:
    """Writes a value as JSON on one line, so that stored text cannot imitate the prompt or message around it."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", encode(value).decode())


def exact_number(number: float | Decimal) -> Decimal:
    """Converts a number to a `Decimal` without an exponent above zero. Refuses one that is infinite or too long."""
    if isinstance(number, Decimal) and len(digits_alone := str(number)) <= NUMBER_DIGITS and digits_alone.isdigit():
        return number
    exact = Decimal(str(number)) if isinstance(number, float) else Decimal(number)
    _, digits, exponent = exact.as_tuple()
    if not isinstance(exponent, int):
        raise ValueError(f"must be a finite number, not {exact}")
    if max(len(digits) + max(exponent, 0), -exponent) > NUMBER_DIGITS:
        raise ValueError(_TOO_LONG)
    return Decimal(format(exact, "f")) if exponent > 0 else exact


def validate_value(value: object) -> Any:
    """Validates a value, and returns a copy made of JSON's types alone, with exact numbers."""
    if isinstance(value, (str, int, Decimal)):
        return _validate_scalar(value)
    remaining = TEXT_BYTES

    def copy(part: object, depth: int) -> Any:
        nonlocal remaining
        remaining -= 1 + (len(part) if isinstance(part, str) else 0)
        if remaining < 0:
            raise ValueError(_TOO_LARGE)
        if not isinstance(part, Mapping | list | tuple):
            return _validate_scalar(part)
        if depth == JSON_DEPTH:
            raise ValueError(f"is nested deeper than the limit of {JSON_DEPTH} levels")
        if not isinstance(part, Mapping):
            return [copy(item, depth + 1) for item in part]
        if not all(isinstance(name, str) for name in part):
            raise ValueError("has a mapping whose names are not all text")
        return {copy(name, depth): copy(item, depth + 1) for name, item in part.items()}

    copied = copy(value, 0)
    if len(encode(copied)) > TEXT_BYTES:
        raise ValueError(_TOO_LARGE)
    return copied


def _validate_scalar(value: object) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return validate_text(str.__str__(value))
    if isinstance(value, int):
        if not -_TOO_MANY_DIGITS < value < _TOO_MANY_DIGITS:
            raise ValueError(_TOO_LONG)
        return int(value)
    if isinstance(value, (float, Decimal)):
        return exact_number(value)
    if isinstance(value, date):
        return value.isoformat()
    raise ValueError(f"must be a number, text, a boolean or JSON, not {type(value).__name__}")


def is_number(value: object) -> bool:
    return isinstance(value, (int, Decimal)) and not isinstance(value, bool)


def canonical_value(value: Any) -> str:
    """The spelling by which values compare. The text "30" is the number 30, while "3.10" is not "3.1"."""
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFC", value).split())
    return _json_form(value)


def _json_form(value: Any) -> str:
    if is_number(value):
        digits = format(Decimal(value), "f") if value else "0"
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    if isinstance(value, dict):
        return "{" + ",".join(f"{quoted(name)}:{_json_form(value[name])}" for name in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_json_form, value)) + "]"
    return quoted(value)


def format_statement(value: Any, unit: str | None, text: str | None) -> str:
    """Formats what a record says for a person: its value and unit, or else its text."""
    if value is None:
        return text or ""
    shown = value if isinstance(value, str) and value else format_value(value)
    return f"{shown} {unit}" if unit else shown


def format_value(value: Any) -> str:
    return format(value, "f") if isinstance(value, Decimal) else quoted(value)


def as_json(result: object) -> bytes:
    """Writes any result as indented JSON, with the attribute names of the Python API."""
    return msgspec.json.format(encode(result), indent=2) + b"\n"
