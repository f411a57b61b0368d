"""A `[checks.NAME]` section of the policy: checked, and written back."""

import re
import shlex
from datetime import timedelta
from os import PathLike, fspath
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from msgspec.structs import asdict
from pydantic import BaseModel, ConfigDict, Field, PlainValidator, model_validator

from inforce.core.limits import QUESTION_BYTES, checked_name, checked_text, excerpt
from inforce.core.names import fold
from inforce.core.policy import Check

_KINDS = ("http", "file", "command", "callable")
_MILLISECONDS = {"m": 60_000, "min": 60_000, "s": 1000, "ms": 1}
_TIMEOUT = re.compile(r"(\d{1,7}(?:\.\d{1,3})?)\s*(ms|s|min|m)", re.ASCII)
_LONGEST_TARGET = 4096
_LARGEST_VALUE = 2**63  # TOML has no larger integer.


def _timeout(given: object) -> timedelta:
    found = _TIMEOUT.fullmatch(fold(given)) if isinstance(given, str) else None
    milliseconds = round(float(found[1]) * _MILLISECONDS[found[2]]) if found else 0
    if not 0 < milliseconds <= 10 * _MILLISECONDS["m"]:
        raise ValueError(f'is {excerpt(given)}; write a duration from 1ms to 10m, such as "500ms" or "2s"')
    return timedelta(milliseconds=milliseconds)


def timeout_text(timeout: timedelta) -> str:
    milliseconds = timeout // timedelta(milliseconds=1)
    return next(f"{milliseconds // size}{unit}" for unit, size in _MILLISECONDS.items() if milliseconds % size == 0)


def _url(given: object) -> str:
    """No message repeats the URL, which may hold a secret."""
    url = checked_name(given, _LONGEST_TARGET)
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not re.fullmatch(r"[!-~]+", url):
        raise ValueError("must be an http:// or https:// URL, with spaces and other letters than ASCII escaped")
    if "@" in parts.netloc:
        raise ValueError("has a user name or password, which the ledger would keep for good; use a command or callable")
    return url


def _path(given: object) -> str:
    return checked_name(fspath(given) if isinstance(given, PathLike) else given, _LONGEST_TARGET)


def _command(given: object) -> tuple[str, ...]:
    line = checked_text(given, QUESTION_BYTES) if isinstance(given, str) else None
    try:
        words = given if line is None else shlex.split(line)
    except ValueError:
        raise ValueError("has a quote that is not closed; close it, or give a list of words") from None
    if not isinstance(words, list | tuple) or not words or words[0] == "":
        raise ValueError('must be a program and its arguments, such as ["git", "describe"]')
    return tuple(checked_text(fspath(word) if isinstance(word, PathLike) else word) for word in words)


def _value(given: object) -> str | bool | int:
    if isinstance(given, int) and abs(given) < _LARGEST_VALUE:
        return given
    if not isinstance(given, str):
        raise ValueError("must be text, a whole number, true or false")
    return checked_text(given)


class CheckSection(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    http: Annotated[str | None, PlainValidator(_url)] = None
    file: Annotated[str | None, PlainValidator(_path)] = None
    command: Annotated[tuple[str, ...], PlainValidator(_command)] = ()
    callable: Annotated[bool, Field(strict=True)] = False
    timeout: Annotated[timedelta, PlainValidator(_timeout)] = Check().timeout
    field: Annotated[str | None, PlainValidator(checked_name)] = None
    value: Annotated[str | bool | int | None, PlainValidator(_value)] = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _KINDS) != 1:
            raise ValueError("needs exactly one of http, file, command and callable = true")
        if (self.field is not None) + (self.value is not None) + self.callable > 1:
            raise ValueError("may have only one of field, value and callable, as each says what the value is")
        return self


def check_of(section: CheckSection) -> Check:
    return Check(**vars(section))


def check_settings(check: Check) -> dict[str, Any]:
    settings = {**asdict(check), "timeout": timeout_text(check.timeout)}
    return {name: given for name, given in settings.items() if given or name not in _KINDS}
