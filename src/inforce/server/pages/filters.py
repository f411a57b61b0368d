"""Reads the filters of a list from its address. What makes no sense counts as not given, apart from a date."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from inforce.core.errors import InforceError
from inforce.core.time import parse_instant
from inforce.server.pages.common import Form, PageRequest
from inforce.server.pages.fields import typed_day
from inforce.validation.arguments import parse_argument

_MAX_CHARACTERS = 500


def asked_text(visit: PageRequest, name: str) -> str:
    return visit.query.get(name, "").replace("\0", " ").strip()[:_MAX_CHARACTERS]


def asked_one_of(visit: PageRequest, name: str, choices: Collection[str]) -> str | None:
    return chosen if (chosen := visit.query.get(name)) in choices else None


def asked_page(visit: PageRequest) -> int:
    text = visit.query.get("page", "")
    return max(1, int(text)) if text.isascii() and text.isdecimal() and len(text) < 8 else 1


def asked_day(visit: PageRequest, name: str) -> tuple[datetime | None, InforceError | None]:
    """The start of the day that was typed, or else what is wrong with it."""
    try:
        day = typed_day(replace(visit, form=Form(visit.query.multi_items())), name)
        return parse_argument("date", lambda: parse_instant(day, visit.policy.zone)) if day else None, None
    except InforceError as error:
        return None, error
