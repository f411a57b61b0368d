"""The block of settings that may open a Markdown file."""

import re
import tomllib
from decimal import Decimal
from itertools import pairwise
from typing import Any

from inforce.core.limits import excerpt
from inforce.sources.columns import column_named
from inforce.sources.markdown.labels import name_of
from inforce.sources.markdown.lines import Malformed, normal

_SETTING = re.compile(r"(?P<name>\w[\w .-]{0,60}):(?:\s+(?P<value>.*))?")
_LONGEST = 2000  # Lines.


def split_front_matter(raw: list[str]) -> tuple[dict[str, Any] | None, int]:
    """The settings by their plain names, and how many lines they take."""
    start = next((at for at, text in enumerate(raw[:5]) if text.strip()), 0)
    if raw[start].strip() not in ("---", "+++"):
        return None, 0
    block = list(map(normal, raw[start + 1 : start + 1 + _LONGEST]))
    if raw[start].strip() == "+++":
        return _split_toml(block, start)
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


def _split_toml(block: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """As Hugo and Zola write it."""
    if (end := next((at for at, text in enumerate(block) if text.rstrip() == "+++"), None)) is None:
        return None, 0
    try:
        settings = tomllib.loads("\n".join(block[:end]), parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise Malformed(start + 1, f"The front matter is not valid TOML: {error}.") from None
    return {name_of(name): value for name, value in settings.items()}, start + end + 2


def _settings(block: list[str], first: int) -> dict[Any, Any]:
    """People, models and other tools write what YAML refuses, such as a colon in a description. That stays as typed."""
    if isinstance(whole := _parsed(block, first), dict):
        return whole
    starts = [at for at, text in enumerate(block) if _SETTING.fullmatch(text.rstrip())]
    settings: dict[Any, Any] = {}
    for start, end in pairwise([*starts, len(block)]):
        name, _, rest = block[start].partition(":")
        own, column = _parsed(block[start:end], first + start), column_named(name)
        if name in settings and column:
            raise Malformed(first + start, f"The front matter gives {excerpt(name)} twice; remove one.")
        if not isinstance(own, dict) and column and (rest.lstrip()[:1] in ("", "[", "{")):
            raise Malformed(first + start, f"The front matter's {excerpt(name)} is not valid YAML: {own}")
        settings |= own if isinstance(own, dict) else {name: " ".join([rest, *block[start + 1 : end]]).strip()}
    return settings


def _parsed(block: list[str], first: int) -> object:
    """The data, or else what is wrong with the YAML."""
    from inforce.intake.documents import YAML_ERRORS, cause_of, yaml_loader

    try:
        return yaml_loader("\n".join(block).replace("\t", "  ")).get_single_data()
    except YAML_ERRORS as error:
        if type(error) is ValueError:  # It is past a limit.
            raise Malformed(first, f"The front matter cannot be read: {error}") from None
        return cause_of(error)
