"""Reads a policy from TOML or a mapping, validates and expands it, and writes one back as a file to edit."""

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
from inforce.core.input_limits import (
    JSON_DEPTH,
    KEY_CHARACTERS,
    MAX_SHOWN,
    QUESTION_BYTES,
    TEXT_BYTES,
    excerpt,
    validate_name,
    validate_text,
)
from inforce.core.names import did_you_mean, fold, is_agent, parse_actor
from inforce.core.policy import (
    BUILT_IN_TYPES,
    PRIVATE_SCOPES,
    PROFILE_ORDERS,
    THRESHOLDS,
    Domain,
    LiveCheck,
    Policy,
    ReaderRule,
    ReleaseTargets,
    SourceRule,
    default_rule,
    normalize_source_type,
)
from inforce.core.results import PolicyVersion
from inforce.validation.error_messages import describe_errors
from inforce.validation.text_files import read_text

_CHECK_KINDS = ("http", "file", "command", "callable")
_MILLISECONDS = {"m": 60_000, "min": 60_000, "s": 1000, "ms": 1}
_TIMEOUT = re.compile(r"(\d{1,7}(?:\.\d{1,3})?)\s*(ms|s|min|m)", re.ASCII)
_MAX_TARGET_LENGTH = 4096
_MAX_INTEGER = 2**63  # TOML has no larger integer.

PolicySource: TypeAlias = Mapping[str, Any] | str | PathLike[str]

_SECONDS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_DURATION = re.compile(r"(\d{1,7})\s*(w|weeks?|d|days?|h|hours?|m|min|minutes?|s|seconds?)")
# tomllib's time and memory are quadratic in the number of parts of a dotted name, so deep names are refused first.
_PART_OF_A_NAME = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_NAME = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_PART_OF_A_NAME}[ \t]*+\.[ \t]*+){{{JSON_DEPTH}}}", re.MULTILINE)


def find_inconsistencies(policy: Policy) -> Iterator[str]:
    """Yields a message for each group of settings that are valid alone and do not go together."""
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


def _parse_timeout(raw: object) -> timedelta:
    match = _TIMEOUT.fullmatch(fold(raw)) if isinstance(raw, str) else None
    milliseconds = round(float(match[1]) * _MILLISECONDS[match[2]]) if match else 0
    if not 0 < milliseconds <= 10 * _MILLISECONDS["m"]:
        raise ValueError(f'is {excerpt(raw)}; write a duration from 1ms to 10m, such as "500ms" or "2s"')
    return timedelta(milliseconds=milliseconds)


def format_timeout(timeout: timedelta) -> str:
    milliseconds = timeout // timedelta(milliseconds=1)
    return next(f"{milliseconds // size}{unit}" for unit, size in _MILLISECONDS.items() if milliseconds % size == 0)


def _parse_url(raw: object) -> str:
    """Validates the URL of a live check. No message repeats it, since it may hold a secret."""
    url = validate_name(raw, _MAX_TARGET_LENGTH)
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


def _parse_path(raw: object) -> str:
    return validate_name(fspath(raw) if isinstance(raw, PathLike) else raw, _MAX_TARGET_LENGTH)


def _parse_command(raw: object) -> tuple[str, ...]:
    line = validate_text(raw, QUESTION_BYTES) if isinstance(raw, str) else None
    try:
        words = raw if line is None else shlex.split(line)
    except ValueError:
        raise ValueError("has a quote that is not closed; close it, or give a list of words") from None
    if not isinstance(words, list | tuple) or not words or words[0] == "":
        raise ValueError('must be a program and its arguments, such as ["git", "describe"]')
    return tuple(validate_text(fspath(word) if isinstance(word, PathLike) else word) for word in words)


def _parse_check_value(raw: object) -> str | bool | int:
    if isinstance(raw, int) and abs(raw) < _MAX_INTEGER:
        return raw
    if not isinstance(raw, str):
        raise ValueError("must be text, a whole number, true or false")
    return validate_text(raw)


class CheckSection(BaseModel):
    """The schema of a `[checks.NAME]` section."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    http: Annotated[str | None, PlainValidator(_parse_url)] = None
    file: Annotated[str | None, PlainValidator(_parse_path)] = None
    command: Annotated[tuple[str, ...], PlainValidator(_parse_command)] = ()
    callable: Annotated[bool, Field(strict=True)] = False
    timeout: Annotated[timedelta, PlainValidator(_parse_timeout)] = LiveCheck().timeout
    field: Annotated[str | None, PlainValidator(validate_name)] = None
    value: Annotated[str | bool | int | None, PlainValidator(_parse_check_value)] = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _CHECK_KINDS) != 1:
            raise ValueError("needs exactly one of http, file, command and callable = true")
        if (self.field is not None) + (self.value is not None) + self.callable > 1:
            raise ValueError("may have only one of field, value and callable, as each says what the value is")
        return self


def build_check(section: CheckSection) -> LiveCheck:
    return LiveCheck(**vars(section))


def check_settings(check: LiveCheck) -> dict[str, Any]:
    """A live check's settings as the policy file has them, without the keys of the other kinds of check."""
    settings = {**asdict(check), "timeout": format_timeout(check.timeout)}
    return {name: value for name, value in settings.items() if value or name not in _CHECK_KINDS}


def parse_duration(raw: object) -> timedelta:
    """Reads a duration such as "15m" or "30d"."""
    match = _DURATION.fullmatch(fold(raw)) if isinstance(raw, str) else None
    seconds = int(match[1]) * _SECONDS[match[2][0]] if match else 0
    if not 0 < seconds <= 36500 * _SECONDS["d"]:
        raise ValueError(f'is {excerpt(raw)}; write a duration from 1s to 36500d, such as "15m", "12h" or "30d"')
    return timedelta(seconds=seconds)


def format_duration(duration: timedelta | None) -> str:
    if duration is None:
        return "never"
    seconds = int(duration.total_seconds())
    return next(f"{seconds // _SECONDS[unit]}{unit}" for unit in "dhms" if seconds % _SECONDS[unit] == 0)


def _validate_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{excerpt(name)} is not a time zone; use a name such as UTC or Europe/Berlin") from None
    return name


def _parse_actor_name(raw: object) -> str:
    try:
        return parse_actor(raw)
    except InvalidArgument as error:
        raise ValueError(f"is invalid. {error}".rstrip(".")) from None


def _require_not_agent(actor: str) -> str:
    if is_agent(actor):
        raise ValueError(f"names {actor}, but an agent never has authority; name a person")
    return actor


def _parse_type_name(raw: object) -> str:
    name = normalize_source_type(validate_name(raw))
    if not re.fullmatch(r"\w+", name):
        raise ValueError(f"{excerpt(raw)} cannot name a source type; use letters, digits and underscores")
    return name


_Name = Annotated[str, PlainValidator(lambda raw: validate_name(raw, KEY_CHARACTERS))]
_Folded = Annotated[_Name, AfterValidator(fold)]
_TypeName = Annotated[str, PlainValidator(_parse_type_name)]
_Authority = Annotated[str, PlainValidator(_parse_actor_name), AfterValidator(_require_not_agent)]
_Path = Annotated[_Name, BeforeValidator(lambda raw: str(raw) if isinstance(raw, Path) else raw)]
_Paths = Annotated[tuple[_Path, ...], BeforeValidator(lambda raw: [raw] if isinstance(raw, str | Path) else raw)]
_Count = Annotated[int, Field(ge=1, le=1000, strict=True)]
_NormalizedTerm = BeforeValidator(lambda raw: normalize_source_type(raw) if isinstance(raw, str) else raw)


class _StrictSection(BaseModel):
    """The base of the schemas of the policy file, which refuse unknown settings."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class _SourceTypeSection(_StrictSection):
    """The schema of a `[source_types.NAME]` section."""

    stale_after: Annotated[
        timedelta | None, PlainValidator(lambda raw: None if raw == "never" else parse_duration(raw))
    ] = None
    needs_approval: bool = False
    needs_evidence: bool = False


class _DomainSection(_StrictSection):
    """The schema of a `[domains.NAME]` section."""

    keys: Annotated[tuple[_Name, ...], Field(min_length=1)]
    approvers: tuple[_Authority, ...] = ()
    quorum: _Count = 1
    owner: Annotated[str, PlainValidator(_parse_actor_name)] | None = None
    risk: Annotated[Risk, _NormalizedTerm] | None = None
    while_pending: Annotated[Action, _NormalizedTerm] = Action.ANSWER
    require: tuple[Literal["reason", "verified_evidence"], ...] = ()


class _ReaderSection(_StrictSection):
    """The schema of a `[readers.NAME]` section."""

    keys: tuple[_Name, ...] | None = None
    hide: tuple[
        Annotated[Literal["pending", "upcoming", "exceptions", "history", "rejected"], _NormalizedTerm], ...
    ] = ()


class _ReviewTrigger(_StrictSection):
    """The schema of the `[review_trigger]` section: how many reported rulings call for a review of the policy."""

    repeated_failures: _Count = 2
    high_risk_failures: _Count = 1


class _ReleaseSection(_StrictSection):
    """The schema of the `[release]` section."""

    publish: _Paths = ()
    into: _Paths = ()
    backup: _Path | None = None


class _PolicyFile(_StrictSection):
    """The schema of the whole policy file."""

    profile: Annotated[Literal["solo", "coding", "research", "incident", "business"], _NormalizedTerm] = "solo"
    order: Annotated[tuple[_TypeName, ...], Field(min_length=1)] | None = None
    strictness: Annotated[Literal["strict", "balanced", "permissive", "risk_adjusted"], _NormalizedTerm] = (
        "risk_adjusted"
    )
    timezone: Annotated[_Name, AfterValidator(_validate_zone)] = "UTC"
    agents_may_note: tuple[_TypeName, ...] = ("current_state", "summary", "preference", "unresolved")
    scope_precedence: tuple[_Folded, ...] = ()
    private_scopes: tuple[_Folded, ...] = PRIVATE_SCOPES
    max_elevation: Annotated[timedelta, PlainValidator(parse_duration)] = timedelta(days=7)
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
    readers: dict[Annotated[str, PlainValidator(_parse_actor_name)], _ReaderSection] = {}
    files: dict[_Name, _TypeName] = {}
    checks: dict[Annotated[str, PlainValidator(validate_name)], CheckSection] = {}


def read_policy(source: PolicySource) -> Policy:
    """Reads, validates and expands a policy, from a mapping or the path of a TOML file."""
    origin, settings = "The policy", source
    if isinstance(source, str | PathLike):
        origin, settings = str(source), read_toml(Path(source), 'For the default policy, write profile = "solo".')
    if not isinstance(settings, Mapping):
        raise PolicyError(f"A policy is a mapping or the path of a TOML file, not a {type(source).__name__}.")
    try:
        file = _PolicyFile.model_validate(dict(settings))
    except ValidationError as error:
        raise PolicyError(f"{origin} is invalid: {describe_errors(error, _names_at)}.") from None
    policy = _expand_policy(file)
    if faults := list(islice(find_inconsistencies(policy), MAX_SHOWN)):
        raise PolicyError(f"{origin} is invalid: {'; '.join(faults)}.")
    return policy


def read_toml(path: Path, empty: str) -> dict[str, Any]:
    """Reads a TOML file. `empty` is the advice that the error gives if the file is empty."""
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
    """The settings that are allowed at this place in the file."""
    sections: dict[object, type[BaseModel]] = {
        "source_types": _SourceTypeSection,
        "domains": _DomainSection,
        "readers": _ReaderSection,
        "review_trigger": _ReviewTrigger,
        "release": _ReleaseSection,
        "checks": CheckSection,
    }
    return list((sections[location[0]] if location else _PolicyFile).model_fields)


def _expand_policy(file: _PolicyFile) -> Policy:
    rules = {}
    for name in dict.fromkeys([*BUILT_IN_TYPES, *file.source_types]):
        default, section = default_rule(file.profile, name), file.source_types.get(name, _SourceTypeSection())
        explicit = section.model_fields_set
        rules[name] = SourceRule(
            *(getattr(section if field in explicit else default, field) for field in default.__struct_fields__)
        )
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
        "checks": {name: build_check(section) for name, section in file.checks.items()},
    }
    return Policy(**{**dict(file), **expansions})


def settings_of(policy: Policy) -> dict[str, Any]:
    """The policy in the file's shape, with every default filled in."""
    settings = {name: getattr(policy, name) for name in _PolicyFile.model_fields}
    settings["max_elevation"] = format_duration(policy.max_elevation)
    settings["source_types"] = {
        name: {**_section_fields(rule, _SourceTypeSection), "stale_after": format_duration(rule.stale_after)}
        for name, rule in policy.source_types.items()
    }
    settings["domains"] = {domain.name: _section_fields(domain, _DomainSection) for domain in policy.domains}
    settings["readers"] = {reader.name: _section_fields(reader, _ReaderSection) for reader in policy.readers}
    settings["release"] = {
        name: value for name, value in _section_fields(policy.release, _ReleaseSection).items() if value
    }
    settings["checks"] = {name: check_settings(check) for name, check in policy.checks.items()}
    return _plain_mapping(settings)


def _section_fields(rule: object, section: type[_StrictSection]) -> dict[str, Any]:
    return {name: getattr(rule, name) for name in section.model_fields}


def _plain_mapping(settings: Mapping[str, Any]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            return _plain_mapping(value)
        return list(value) if isinstance(value, tuple) else str(value) if isinstance(value, str) else value

    return {name: plain(value) for name, value in settings.items() if value is not None}


def as_toml(version: PolicyVersion) -> str:
    """Writes a version of the policy as a file to edit.

    What the profile implies is left out, so that changing `profile` in the file has its full effect.
    """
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
    non_empty = {name: value for name, value in settings.items() if value != {}}
    return "".join(f"# {comment}\n" for comment in comments) + tomli_w.dumps(non_empty)
