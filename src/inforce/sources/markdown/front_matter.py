"""The block of settings that may open a Markdown file."""

import re
from typing import Any

from inforce.sources.markdown.labels import name_of
from inforce.sources.markdown.lines import Malformed

_SETTING = re.compile(r"(?P<name>\w[\w .-]{0,60}):(?:\s+(?P<value>.*))?")
_PROSE = frozenset({"name", "title", "description", "status", "date", "deciders", "decision makers", "globs"})
_LONGEST = 2000  # Lines.


def split_front_matter(raw: list[str]) -> tuple[dict[str, Any] | None, int]:
    """The settings by their plain names, and how many lines they take."""
    start = next((at for at, text in enumerate(raw[:5]) if text.strip()), 0)
    if raw[start].strip() != "---":
        return None, 0
    block = raw[start + 1 : start + 1 + _LONGEST]
    opening = next((text for text in block if text.strip() and not text.startswith("#")), "")
    if not _SETTING.match(opening):
        return None, 0  # It is a rule.
    end = next((at for at, text in enumerate(block) if text.rstrip() in ("---", "...")), None)
    if end is None:
        raise Malformed(start + 1, "The front matter is not closed; end it with a line of three dashes.")
    settings = _settings(block[:end], start + 2)
    nested = settings.get("metadata")
    given = (nested if isinstance(nested, dict) else {}) | settings
    return {name_of(str(name)): value for name, value in given.items()}, start + end + 2


def _settings(block: list[str], first: int) -> dict[Any, Any]:
    """People and models type a colon or a backtick into a description without quoting it, which YAML refuses."""
    try:
        return _mapping("\n".join(block))
    except ValueError:
        pass
    try:
        return _mapping("\n".join(map(_quoted_if_need_be, block)))
    except ValueError as fault:
        raise Malformed(first, f"The front matter cannot be read: {str(fault).rstrip('.')}.") from None


def _mapping(text: str) -> dict[Any, Any]:
    if not isinstance(settings := _parsed(text), dict):
        raise ValueError("it must have one `name: value` on each line")
    return settings


def _quoted_if_need_be(text: str) -> str:
    found = _SETTING.fullmatch(text.strip())
    if not (found and found["value"]) or (found["value"][0] in "[{&*" and name_of(found["name"]) not in _PROSE):
        return text
    try:
        _parsed(text.strip())
    except ValueError:
        escaped = found["value"].replace("'", "''")
        return f"{text[: len(text) - len(text.lstrip())]}{found['name']}: '{escaped}'"
    return text


def _parsed(text: str) -> object:
    from inforce.intake.documents import YAML_ERRORS, cause_of, yaml_loader

    try:
        return yaml_loader(text).get_single_data()
    except YAML_ERRORS as error:
        raise ValueError(cause_of(error)) from None
