"""The policy as people write it: checked, expanded, and written back.

Settings of a policy that are each valid, and do not go together.

A `[checks.NAME]` section of the policy: checked, and written back.

A version of the policy as a file to edit.
"""

import re
import shlex
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import islice
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tomli_w
from msgspec.structs import asdict
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)

from inforce.core.enums import Action, Risk
from inforce.core.errors import InvalidArgument, NotFound, PolicyError
from inforce.core.limits import (
    JSON_DEPTH,
    KEY_CHARACTERS,
    QUESTION_BYTES,
    SHOWN,
    TEXT_BYTES,
    checked_name,
    checked_text,
    excerpt,
)
from inforce.core.names import actor_named, did_you_mean, fold, is_agent
from inforce.core.policy import (
    BUILT_IN_TYPES,
    PROFILE_ORDERS,
    THRESHOLDS,
    Check,
    Domain,
    Policy,
    ReaderRule,
    ReleaseTargets,
    SourceRule,
    default_rule,
    normalize_source_type,
)
from inforce.core.results import PolicyVersion
from inforce.validation.messages import complaints
from inforce.validation.text_files import read_text

_KINDS = ("http", "file", "command", "callable")
_MILLISECONDS = {"m": 60_000, "min": 60_000, "s": 1000, "ms": 1}
_TIMEOUT = re.compile(r"(\d{1,7}(?:\.\d{1,3})?)\s*(ms|s|min|m)", re.ASCII)
_LONGEST_TARGET = 4096
_LARGEST_VALUE = 2**63  # TOML has no larger integer.

PolicySource: TypeAlias = Mapping[str, Any] | str | PathLike[str]

_SECONDS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_DURATION = re.compile(r"(\d{1,7})\s*(w|weeks?|d|days?|h|hours?|m|min|minutes?|s|seconds?)")
# tomllib's time and memory grow with the square of a name's parts.
_PART_OF_A_NAME = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_NAME = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_PART_OF_A_NAME}[ \t]*+\.[ \t]*+){{{JSON_DEPTH}}}", re.MULTILINE)


def inconsistencies(policy: Policy) -> Iterator[str]:
    types_named = {"order": policy.order, "agents_may_note": policy.agents_may_note, "files": [*policy.files.values()]}
    yield from (
        f"{setting} has {name!r}{did_you_mean(name, policy.all_types)}, which needs a [source_types.{name}] section"
        for setting, names in types_named.items()
        for name in names
        if name not in policy.all_types
    )
    yield from (f"order has {name!r} twice" for name, count in sorted(Counter(policy.order).items()) if count > 1)
    if not policy.rule("decision").needs_approval:
        yield "a decision always needs approval"
    if not policy.allow_commands:
        commands = [name for name, check in policy.checks.items() if check.command]
        yield from (f"checks.{name} runs a command, which needs allow_commands = true" for name in commands)
    yield from (f"admins has {name}, whom [readers] limit" for name in policy.admins if policy.reader(name))
    for domain in policy.domains:
        if domain.approvers and domain.quorum > len(domain.approvers):
            yield f"domains.{domain.name} has a quorum of {domain.quorum}, more than it has approvers"
    for name, values in policy.scopes.items():
        yield from (
            f"scopes.{name} gives {spelling!r} to two values"
            for value, aliases in values.items()
            for spelling in (value, *aliases)
            if policy.declared[name][fold(spelling)] != value
        )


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


def duration_of(given: object) -> timedelta:
    found = _DURATION.fullmatch(fold(given)) if isinstance(given, str) else None
    seconds = int(found[1]) * _SECONDS[found[2][0]] if found else 0
    if not 0 < seconds <= 36500 * _SECONDS["d"]:
        raise ValueError(f'is {excerpt(given)}; write a duration from 1s to 36500d, such as "15m", "12h" or "30d"')
    return timedelta(seconds=seconds)


def duration_text(duration: timedelta | None) -> str:
    if duration is None:
        return "never"
    seconds = int(duration.total_seconds())
    return next(f"{seconds // _SECONDS[unit]}{unit}" for unit in "dhms" if seconds % _SECONDS[unit] == 0)


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{excerpt(name)} is not a time zone; use a name such as UTC or Europe/Berlin") from None
    return name


def _actor(given: object) -> str:
    try:
        return actor_named(given)
    except InvalidArgument as error:
        raise ValueError(f"is invalid. {error}".rstrip(".")) from None


def _not_agent(actor: str) -> str:
    if is_agent(actor):
        raise ValueError(f"names {actor}, but an agent never has authority; name a person")
    return actor


def _type_name(given: object) -> str:
    name = normalize_source_type(checked_name(given))
    if not re.fullmatch(r"\w+", name):
        raise ValueError(f"{excerpt(given)} cannot name a source type; use letters, digits and underscores")
    return name


_Name = Annotated[str, PlainValidator(lambda given: checked_name(given, KEY_CHARACTERS))]
_Folded = Annotated[_Name, AfterValidator(fold)]
_TypeName = Annotated[str, PlainValidator(_type_name)]
_Authority = Annotated[str, PlainValidator(_actor), AfterValidator(_not_agent)]
_Path = Annotated[_Name, BeforeValidator(lambda given: str(given) if isinstance(given, Path) else given)]
_Paths = Annotated[
    tuple[_Path, ...], BeforeValidator(lambda given: [given] if isinstance(given, str | Path) else given)
]
_Count = Annotated[int, Field(ge=1, le=1000, strict=True)]
_Term = BeforeValidator(lambda given: normalize_source_type(given) if isinstance(given, str) else given)


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _SourceTypeSection(_Section):
    stale_after: Annotated[timedelta | None, PlainValidator(lambda d: None if d == "never" else duration_of(d))] = None
    needs_approval: bool = False
    needs_evidence: bool = False


class _DomainSection(_Section):
    keys: Annotated[tuple[_Name, ...], Field(min_length=1)]
    approvers: tuple[_Authority, ...] = ()
    quorum: _Count = 1
    owner: Annotated[str, PlainValidator(_actor)] | None = None
    risk: Annotated[Risk, _Term] | None = None
    while_pending: Annotated[Action, _Term] = Action.ANSWER
    require: tuple[Literal["reason", "verified_evidence"], ...] = ()


class _ReaderSection(_Section):
    keys: tuple[_Name, ...] | None = None
    hide: tuple[Annotated[Literal["pending", "upcoming", "exceptions", "history", "rejected"], _Term], ...] = ()


class _ReviewTrigger(_Section):
    repeated_failures: _Count = 2
    high_risk_failures: _Count = 1


class _ReleaseSection(_Section):
    publish: _Paths = ()
    into: _Paths = ()
    backup: _Path | None = None


class _PolicyFile(_Section):
    profile: Annotated[Literal["solo", "coding", "research", "incident", "business"], _Term] = "solo"
    order: Annotated[tuple[_TypeName, ...], Field(min_length=1)] | None = None
    strictness: Annotated[Literal["strict", "balanced", "permissive", "risk_adjusted"], _Term] = "risk_adjusted"
    timezone: Annotated[_Name, AfterValidator(_zone)] = "UTC"
    agents_may_note: tuple[_TypeName, ...] = ("current_state", "summary", "preference", "unresolved")
    scope_precedence: tuple[_Folded, ...] = ()
    max_elevation: Annotated[timedelta, PlainValidator(duration_of)] = timedelta(days=7)
    evidence_root: _Path | None = None
    admins: Annotated[tuple[_Authority, ...], Field(max_length=1000)] = ()
    review_trigger: _ReviewTrigger = Field(default_factory=_ReviewTrigger)
    log_rulings: bool = False
    max_logged_rulings: Annotated[int, Field(ge=1, le=1_000_000, strict=True)] = 10_000
    allow_commands: Annotated[bool, Field(strict=True)] = False
    release: _ReleaseSection = Field(default_factory=_ReleaseSection)
    source_types: dict[_TypeName, _SourceTypeSection] = {}
    scopes: dict[_Folded, dict[_Name, tuple[_Name, ...]]] = {}
    domains: dict[_Name, _DomainSection] = {}
    readers: dict[Annotated[str, PlainValidator(_actor)], _ReaderSection] = {}
    files: dict[_Name, _TypeName] = {}
    checks: dict[Annotated[str, PlainValidator(checked_name)], CheckSection] = {}


def read_policy(source: PolicySource) -> Policy:
    where, settings = "The policy", source
    if isinstance(source, str | PathLike):
        where, settings = str(source), read_toml(Path(source), 'For the default policy, write profile = "solo".')
    if not isinstance(settings, Mapping):
        raise PolicyError(f"A policy is a mapping or the path of a TOML file, not a {type(source).__name__}.")
    try:
        file = _PolicyFile.model_validate(dict(settings))
    except ValidationError as error:
        raise PolicyError(f"{where} is invalid: {complaints(error, _names_at)}.") from None
    policy = _expanded(file)
    if faults := list(islice(inconsistencies(policy), SHOWN)):
        raise PolicyError(f"{where} is invalid: {'; '.join(faults)}.")
    return policy


def read_toml(path: Path, empty: str) -> dict[str, Any]:
    try:
        if not (text := read_text(path, TEXT_BYTES, PolicyError).text).strip():
            raise PolicyError(f"{path} is empty. {empty}")
        if _DEEP_NAME.search(text):
            raise PolicyError(f"{path} has a dotted name that is nested deeper than the limit of {JSON_DEPTH} levels.")
        return tomllib.loads(text)
    except NotFound as error:
        raise PolicyError(str(error)) from None
    except (ValueError, RecursionError) as error:
        raise PolicyError(f"{path} is not valid TOML: {error}.") from None


def _names_at(location: tuple[int | str, ...]) -> list[str]:
    sections: dict[object, type[BaseModel]] = {
        "source_types": _SourceTypeSection,
        "domains": _DomainSection,
        "readers": _ReaderSection,
        "review_trigger": _ReviewTrigger,
        "release": _ReleaseSection,
        "checks": CheckSection,
    }
    return list((sections[location[0]] if location else _PolicyFile).model_fields)


def _expanded(file: _PolicyFile) -> Policy:
    rules = {}
    for name in dict.fromkeys([*BUILT_IN_TYPES, *file.source_types]):
        default, section = default_rule(file.profile, name), file.source_types.get(name, _SourceTypeSection())
        given = section.model_fields_set
        rules[name] = SourceRule(*(getattr(section if f in given else default, f) for f in default.__struct_fields__))
    domains = [
        Domain(name=name, **{**vars(section), "approvers": tuple(dict.fromkeys(section.approvers))})
        for name, section in file.domains.items()
    ]
    expansions = {
        "order": file.order or PROFILE_ORDERS[file.profile],
        "thresholds": THRESHOLDS[file.strictness],
        "review_trigger": dict(file.review_trigger),
        "release": ReleaseTargets(**vars(file.release)),
        "source_types": rules,
        "domains": tuple(domains),
        "readers": tuple(ReaderRule(name, **vars(section)) for name, section in file.readers.items()),
        "checks": {name: check_of(section) for name, section in file.checks.items()},
    }
    return Policy(**{**dict(file), **expansions})


def settings_of(policy: Policy) -> dict[str, Any]:
    """The policy in the file's shape, with every default filled in."""
    settings = {name: getattr(policy, name) for name in _PolicyFile.model_fields}
    settings["max_elevation"] = duration_text(policy.max_elevation)
    settings["source_types"] = {
        name: {**_fields(rule, _SourceTypeSection), "stale_after": duration_text(rule.stale_after)}
        for name, rule in policy.source_types.items()
    }
    settings["domains"] = {domain.name: _fields(domain, _DomainSection) for domain in policy.domains}
    settings["readers"] = {reader.name: _fields(reader, _ReaderSection) for reader in policy.readers}
    settings["release"] = {name: given for name, given in _fields(policy.release, _ReleaseSection).items() if given}
    settings["checks"] = {name: check_settings(check) for name, check in policy.checks.items()}
    return _plain_mapping(settings)


def _fields(rule: object, section: type[_Section]) -> dict[str, Any]:
    return {name: getattr(rule, name) for name in section.model_fields}


def _plain_mapping(settings: Mapping[str, Any]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            return _plain_mapping(value)
        return list(value) if isinstance(value, tuple) else str(value) if isinstance(value, str) else value

    return {name: plain(value) for name, value in settings.items() if value is not None}


def as_toml(version: PolicyVersion) -> str:
    """What the profile implies is left out, so that changing `profile` in the file has its full effect."""
    settings = dict(version.settings)
    implied = settings_of(read_policy({"profile": settings["profile"]}))
    comments = ["Editing this file changes nothing until `inforce policy apply`."]
    if settings["order"] == implied["order"]:
        comments.append(f"The profile's order, highest first: {', '.join(settings.pop('order'))}.")
        comments.append("Other types, and after them document, rank just above summary.")
    if "evidence_root" not in settings:
        comments.append('To check quotes against the files beside the memory, set evidence_root = ".".')
    settings["source_types"] = {
        name: {
            setting: value
            for setting, value in rule.items()
            if value != implied["source_types"].get(name, {}).get(setting)
        }
        for name, rule in settings["source_types"].items()
        if rule != implied["source_types"].get(name)
    }
    given = {name: value for name, value in settings.items() if value != {}}
    return "".join(f"# {comment}\n" for comment in comments) + tomli_w.dumps(given)
