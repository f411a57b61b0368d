"""From what a check gave to a value that compares with the stored one."""

from decimal import Decimal
from typing import Any, NamedTuple

import msgspec

from inforce.app.checking.attempts import CheckFailed
from inforce.app.checking.probes import Output
from inforce.core.checks import Failed, Observed
from inforce.core.entry import Entry
from inforce.core.limits import excerpt
from inforce.core.value import checked_value, is_number, plain_form
from inforce.intake.quantities import meaning_of, read_quantity

_decode_json = msgspec.json.Decoder(float_hook=Decimal).decode


class Printed(NamedTuple):
    """Text whose type is still open: 3.10 may be a number or a version."""

    text: str


def printed(output: Output) -> Printed:
    try:
        text = output.data.decode(output.encoding).removeprefix("\ufeff").strip()
    except (UnicodeError, LookupError):
        raise CheckFailed("what it gave is not text") from None
    if not text:
        # A file that is being rewritten is empty for a moment, and that must not become the answer.
        raise CheckFailed("it gave nothing; if success is all that counts, give the check a `value`")
    return Printed(text)


def field_of(document: Printed, path: str) -> object:
    try:
        part = _decode_json(document.text)
    except (msgspec.DecodeError, RecursionError):
        raise CheckFailed("what it gave is not JSON") from None
    for name in path.split("."):
        if isinstance(part, list):
            part = {str(index): item for index, item in enumerate(part)}
        if not isinstance(part, dict) or (part := part.get(name)) is None:
            raise CheckFailed(f"its JSON has nothing at {excerpt(path)}")
    return part


def outcome_of(output: object, stored: Entry | None) -> Observed | Failed:
    if isinstance(output, Failed):
        return output
    try:
        value = checked_value(_typed(output.text, stored) if isinstance(output, Printed) else output)
        if value is None:
            return Failed("it gave no value")
        value, unit = _with_unit(value, stored.unit if stored else None)
    except ValueError as fault:
        return Failed(f"its value {fault}")
    if stored and stored.unit and is_number(stored.value) and not is_number(value):
        # More likely an error page than news.
        return Failed("it gave no number, where an amount is stored")
    return Observed(value, unit, meaning_of(value, unit, None))


def _typed(text: str, stored: Entry | None) -> Any:
    """Text stays text beside stored text, and wherever reading it as a number would lose digits that may matter."""
    like = stored.value if stored else None
    if isinstance(like, str):
        return text
    try:
        value = _decode_json(text.lower() if isinstance(like, bool) and text.lower() in ("true", "false") else text)
    except (msgspec.DecodeError, RecursionError):
        return text
    if is_number(value) and not is_number(like) and plain_form(checked_value(value)) != text:
        return text
    return value


def _with_unit(value: Any, unit: str | None) -> tuple[Any, str | None]:
    """A value's own unit goes first; a bare number has the stored one."""
    if isinstance(value, str) and (quantity := read_quantity(value, None) or read_quantity(value, unit)):
        return quantity.number, quantity.unit
    return value, unit if is_number(value) or isinstance(value, str) else None
