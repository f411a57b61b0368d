"""Turns Pydantic's validation errors into messages that name the field and the fix."""

import re
from collections.abc import Callable, Iterable

from pydantic import ValidationError

from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.names import did_you_mean

_Location = tuple[int | str, ...]
_SUBJECT = re.compile(r"^\w+(?= should)")  # "Input", "String" or "Tuple", which the field's name replaces.


def describe_errors(error: ValidationError, names_at: Callable[[_Location], Iterable[str]]) -> str:
    """Describes the first errors in one line. `names_at` gives the names that are allowed beside an unknown one."""
    messages = []
    for fault in error.errors(include_url=False)[:MAX_SHOWN]:
        location = fault["loc"]
        place = ".".join(str(part)[:60] for part in location if part != "[key]")
        if fault["type"] == "extra_forbidden":
            hint = did_you_mean(str(location[-1]), names_at(location[:-1]))
            messages.append(f"{excerpt(place)} is not a known name{hint}")
        elif fault["type"] == "value_error":
            messages.append(f"{place} {fault['ctx']['error']}".strip())
        elif fault["type"] == "missing":
            messages.append(f"{place} is missing")
        else:
            raw = fault["input"]
            shown = excerpt(raw) if isinstance(raw, str | float | bool) else f"this {type(raw).__name__}"
            demand, had_subject = _SUBJECT.subn("", fault["msg"])
            messages.append(f"{place}{'' if had_subject else ': '}{demand}, not {shown}")
    return "; ".join(messages)
