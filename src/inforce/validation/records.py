"""Validates the fields of a record, as callers and files give them, and builds its canonical content.

A quote is checked against the file that its evidence names. No URL is ever fetched.
"""

import os
import re
import secrets
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from msgspec.structs import replace
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, ValidationInfo

from inforce.core.content import (
    Content,
    Elevation,
    RecordHeader,
    default_confidence,
    default_kind,
    membership_sentence,
    validate_content,
    validate_membership,
)
from inforce.core.entry import Entry
from inforce.core.enums import Action, Certainty, Kind, Priority, State
from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import KEY_CHARACTERS, validate_name, validate_text
from inforce.core.names import subject_of
from inforce.core.policy import Policy, normalize_source_type
from inforce.core.record import Evidence
from inforce.core.scope import CanonicalScope, canonical_scope, parse_scope, scope_as_text, validate_set
from inforce.core.time import parse_instant
from inforce.core.value import digest, encode, validate_value
from inforce.rules.add_and_approve import ApprovalDetails, Submission, ValidatedContent, imposed_end
from inforce.validation.error_messages import describe_errors
from inforce.validation.patterns import validate_patterns
from inforce.validation.quantities import has_own_unit, meaning_digest, read_quantity
from inforce.validation.text_files import decode_text, log_encoding_guess

_EVIDENCE_PARTS = frozenset({"ref", "quote", "verified"})

_MAX_FILE_BYTES = 64 * 2**20
_PLACE_IN_FILE = re.compile(r"(?::\d{1,9}(?:[-:]\d{1,9})?(?:#[^#]*)?|#[^#]*)$")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")

RawFields = Mapping[str, Any]


def _policy_of(info: ValidationInfo) -> Policy:
    assert isinstance(info.context, Policy)
    return info.context


def _parse_text(raw: object) -> str | None:
    text = validate_text(raw)
    return text if text.strip() else None


def _parse_key(raw: object) -> str:
    return validate_name(raw, KEY_CHARACTERS)


def _parse_unit(raw: object) -> str | None:
    return None if isinstance(raw, str) and not raw.strip() else validate_name(raw)


def _parse_names(raw: object) -> tuple[str, ...]:
    items = raw if isinstance(raw, list | tuple | set | frozenset) else [raw]
    names = tuple(dict.fromkeys(validate_name(item, KEY_CHARACTERS) for item in items))
    validate_text("".join(names))
    return names


def _parse_evidence(raw: object) -> Evidence | None:
    if isinstance(raw, (dict, Mapping)) and raw.keys() <= _EVIDENCE_PARTS:
        ref, quote = raw.get("ref"), raw.get("quote")
    elif isinstance(raw, Evidence):
        ref, quote = raw.ref, raw.quote
    elif isinstance(raw, str):
        ref, quote = raw, None
    else:
        raise ValueError("must be a mapping with `ref` and `quote`")
    ref, quote = _parse_text("" if ref is None else ref), _parse_text("" if quote is None else quote)
    return Evidence(ref and ref.strip(), quote) if ref or quote else None


def _normalize_term(raw: object) -> object:
    return normalize_source_type(raw) if isinstance(raw, str) and len(raw) < 100 else raw


def _parse_confidence(raw: object) -> object:
    if isinstance(raw, bool):
        raise ValueError("must be a number from 0 to 1")
    return float(raw) if isinstance(raw, Decimal) and not raw.is_snan() else raw


Name = Annotated[str, PlainValidator(validate_name)]
Names = Annotated[tuple[str, ...], PlainValidator(_parse_names)]
OptionalText = Annotated[str | None, PlainValidator(_parse_text)]
Instant = Annotated[datetime, PlainValidator(lambda raw, info: parse_instant(raw, _policy_of(info).zone))]
Scope = Annotated[dict[str, str], PlainValidator(lambda raw, info: _policy_of(info).resolve_aliases(parse_scope(raw)))]
SourceType = Annotated[str, PlainValidator(lambda raw, info: _policy_of(info).known_source_type(validate_name(raw)))]
_NormalizedTerm = BeforeValidator(_normalize_term)


class HeaderFields(BaseModel):
    """The schema of the fields that decide who may write a record."""

    model_config = ConfigDict(defer_build=True)

    id: Name | None = None
    key: Annotated[str, PlainValidator(_parse_key)] | None = None
    supersedes: Names = ()
    derived_from: Names = ()


class ApprovalFields(BaseModel):
    """The schema of the fields that an approver may set."""

    model_config = ConfigDict(defer_build=True)

    effective: Instant | None = None
    evidence: Annotated[Evidence | None, PlainValidator(_parse_evidence)] = None
    reason: OptionalText = None


class RecordFields(ApprovalFields, HeaderFields):
    """The schema of all the fields of a claim, a constraint or a membership."""

    model_config = ConfigDict(extra="forbid")

    value: Annotated[Any, PlainValidator(validate_value)] = None
    unit: Annotated[str | None, PlainValidator(_parse_unit)] = None
    text: OptionalText = None
    source_type: SourceType
    kind: Annotated[Literal["claim", "constraint", "membership"], _NormalizedTerm] | None = None
    scope: Scope | None = None
    expires: Instant | None = None
    temporary: bool = False
    certainty: Annotated[Certainty, _NormalizedTerm] = Certainty.SETTLED
    confidence: Annotated[float, Field(ge=0, le=1, allow_inf_nan=False), BeforeValidator(_parse_confidence)] | None = (
        None
    )
    state: Annotated[State, _NormalizedTerm] = State.ACTIVE
    priority: Annotated[Priority, _NormalizedTerm] = Priority.NONE
    handling: Annotated[Literal["warn", "verify_first", "block"], _NormalizedTerm] | None = None
    verify_with: Name | None = None
    aliases: Names = ()
    within: Scope | None = None
    change: Name | None = None
    matches: Names = ()
    must_match: Names = ()
    must_not_match: Names = ()


class MembershipFields(BaseModel):
    """The schema of the fields that say which domain owns a membership."""

    model_config = ConfigDict(defer_build=True)

    scope: Scope | None = None
    within: Scope | None = None


class ElevationFields(BaseModel):
    """The schema of the arguments of `elevate`."""

    model_config = ConfigDict(defer_build=True)

    id: Name | None = None
    source_type: SourceType
    outranks: SourceType
    mode: Name
    scope: Scope | None = None
    expires: Instant | None = None
    until: Name | None = None
    reason: OptionalText = None


FIELD_NAMES = tuple(RecordFields.model_fields)
_Fields = TypeVar("_Fields", bound=BaseModel)


def read_fields(model: type[_Fields], raw: Mapping[str, object], policy: Policy) -> _Fields:
    """Validates fields against a schema, and raises `InvalidRecord` for faults.

    A field that is None counts as absent.
    """
    try:
        return model.model_validate({name: value for name, value in raw.items() if value is not None}, context=policy)
    except ValidationError as error:
        raise InvalidRecord(f"The field {describe_errors(error, lambda _: FIELD_NAMES)}.") from None


class EvidenceFiles:
    """Checks quotes against the files under the policy's `evidence_root`, and reads each file at most once.

    `converted` extracts the text of a document such as a PDF, and returns None for any other file.
    """

    def __init__(self, home: Path, root: str | None, converted: Callable[[Path, bytes], str | None]) -> None:
        self._home, self._converted = home, converted
        # Path's own methods raise for an unknown user or a loop of links, which would stop every write.
        self._root = None if root is None else Path(os.path.realpath(home / os.path.expanduser(root)))  # noqa: PTH111
        self._texts: dict[Path, str | None] = {}
        self._documents: dict[Path, str] = {}

    def holds(self, path: Path) -> bool:
        """Whether the path lies under the evidence root."""
        return self._root is not None and path.resolve().is_relative_to(self._root)

    def verify(self, evidence: Evidence | None) -> tuple[Evidence | None, bool]:
        """The evidence with `verified` set, and whether its file lacks the quote."""
        if evidence is None or not (evidence.ref and evidence.quote):
            return evidence, False
        path, quote = self._file(evidence.ref), normalize_quote(evidence.quote)
        text = path and self._texts[path]
        verified = bool(path and (quote in (text or "") or _strip_emphasis(quote) in self._document(path)))
        # Text extraction may lose words, so a quote that is missing from a Word file or a PDF is not a misquote.
        return Evidence(evidence.ref, evidence.quote, verified), text is not None and not verified

    def _file(self, ref: str) -> Path | None:
        if self._root is None or len(ref) > 4096:
            return None
        names = (ref, _PLACE_IN_FILE.sub("", ref))
        # A ref may be relative to the evidence root, to the root's parent, or to the folder that holds the memory.
        for path in (base / name for base in (self._root, self._root.parent, self._home) for name in names):
            try:
                if self.holds(path) and path.is_file() and path.stat().st_size <= _MAX_FILE_BYTES:
                    if path not in self._texts:
                        self._texts[path] = _read_evidence_text(path)
                    return path
            except (OSError, RuntimeError):
                continue
        return None

    def _document(self, path: Path) -> str:
        if path not in self._documents:
            self._documents[path] = ""
            with suppress(OSError):
                self._documents[path] = _strip_emphasis(normalize_quote(self._converted(path, path.read_bytes()) or ""))
        return self._documents[path]


def _strip_emphasis(text: str) -> str:
    """Removes the emphasis marks that a conversion to Markdown adds."""
    return re.sub(r"[*`]", "", text) or text


def _read_evidence_text(path: Path) -> str | None:
    data = path.read_bytes()
    text = None if data.startswith((b"%PDF", b"PK\x03\x04")) else decode_text(data)
    if text is None:
        return None
    log_encoding_guess(path, text)
    return normalize_quote(text.text)


def normalize_quote(text: str) -> str:
    """Normalises text so that line wrapping and typographic quotes make no difference."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())


def random_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class RecordValidator:
    """Turns a caller's raw fields into validated input for the write rules, under one policy."""

    policy: Policy
    files: EvidenceFiles
    current_key: Callable[[str], str] = str  # Gives the name that a renamed key has now.
    # Whether an earlier release stored a scope value, such as "49..10", that would be refused today.
    holds_text: Callable[[str, str], bool] = lambda name, value: False

    def submission(self, raw: RawFields, as_text: bool = False) -> Submission:
        """Validates a record's header now, and leaves the rest for when the submission is read."""
        fields = read_fields(HeaderFields, raw, self.policy)
        subject = fields.key and subject_of(self.current_key(fields.key))
        if not subject and raw.get("within") and (given := read_fields(MembershipFields, raw, self.policy)).within:
            subject = validate_membership(given.scope or {}, given.within)
        header = RecordHeader(fields.id, subject, fields.supersedes, fields.derived_from)
        return Submission(header, lambda: self.validate(raw, random_id(), as_text))

    def validate(self, raw: RawFields, default_id: str, as_text: bool = False) -> ValidatedContent:
        """Validates all the fields of a record, and builds its canonical content.

        With `as_text`, no value of its scope is read as a range or a list.
        """
        fields = read_fields(RecordFields, raw, self.policy)
        scope = fields.scope or {}
        value, unit = _value_and_unit(fields.value, fields.unit)
        handling = Action(fields.handling) if fields.handling else None
        evidence, misquoted = self.files.verify(fields.evidence)
        content = Content(
            id=fields.id or default_id,
            source_type=fields.source_type,
            meaning=meaning_digest(value, unit, fields.text),
            key=fields.key,
            subject=fields.key and subject_of(fields.key),
            value=value,
            unit=unit,
            text=fields.text,
            kind=Kind(fields.kind) if fields.kind else default_kind(fields.source_type, value, handling),
            scope=scope,
            where=scope_as_text(scope) if as_text else self._scope_to_store(scope),
            effective=fields.effective,
            expires=fields.expires,
            temporary=fields.temporary,
            evidence=evidence,
            supersedes=fields.supersedes,
            reason=fields.reason,
            certainty=fields.certainty,
            confidence=default_confidence(fields.certainty) if fields.confidence is None else fields.confidence,
            state=fields.state,
            priority=fields.priority,
            handling=handling,
            verify_with=fields.verify_with,
            derived_from=fields.derived_from,
            aliases=fields.aliases,
            change=fields.change,
            matches=fields.matches,
            must_match=fields.must_match,
            must_not_match=fields.must_not_match,
        )
        if fields.within or content.is_membership:
            content = _as_membership(content, fields)
        validate_content(content)
        validate_patterns(content)
        return self._under_current_key(content, misquoted)

    def with_figure(self, validated: ValidatedContent, key: str, number: Decimal) -> ValidatedContent:
        """A record that has a key and a number, with these in their place. Raises `ValueError` if either is faulty.

        No rule for any other field may depend on which key or number a record has.
        """
        content, misquoted, _ = validated
        key, number = _parse_key(key), validate_value(number)
        meaning = meaning_digest(number, content.unit, content.text)
        content = replace(content, key=key, subject=subject_of(key), value=number, meaning=meaning)
        return self._under_current_key(content, misquoted)

    def _under_current_key(self, content: Content, misquoted: bool) -> ValidatedContent:
        if content.key and (key := self.current_key(content.key)) != content.key:
            return ValidatedContent(replace(content, key=key, subject=subject_of(key)), misquoted, content)
        return ValidatedContent(content, misquoted)

    def _scope_to_store(self, scope: dict[str, str]) -> CanonicalScope:
        as_text = {}
        for name, value in scope.items():
            try:
                validate_set(name, value)
            except ValueError as fault:
                if not self.holds_text(name, value):
                    raise InvalidRecord(f"The field scope {fault}.") from None
                as_text[name] = value
        if as_text:
            return scope_as_text(as_text) | canonical_scope({name: scope[name] for name in scope.keys() - as_text})
        return canonical_scope(scope)

    def approval_details(self, proposal: Entry, raw: RawFields) -> ApprovalDetails:
        """Validates what an approver gave, and fills in the rest from the proposal."""
        fields = read_fields(ApprovalFields, raw, self.policy)
        evidence, misquoted = self.files.verify(fields.evidence or proposal.evidence)
        return ApprovalDetails(
            fields.effective or proposal.effective, evidence, fields.reason or proposal.reason, misquoted
        )

    def details_in_change(self, proposal: Entry, raw: RawFields) -> ApprovalDetails:
        """Like `approval_details`, but what is given for a whole change only serves a proposal that lacks it."""
        own = {"effective": proposal.effective, "evidence": proposal.has_evidence, "reason": proposal.reason}
        read_fields(ApprovalFields, raw, self.policy)
        return self.approval_details(proposal, {name: value for name, value in raw.items() if not own[name]})

    def effective(self, raw: object) -> datetime | None:
        return read_fields(ApprovalFields, {"effective": raw}, self.policy).effective

    def reason(self, raw: object) -> str | None:
        return read_fields(ApprovalFields, {"reason": raw}, self.policy).reason

    def elevation(self, raw: RawFields) -> Content:
        fields = read_fields(ElevationFields, raw, self.policy)
        text = f"{fields.mode}: {fields.source_type} outranks {fields.outranks}"
        return Content(
            id=fields.id or random_id(),
            source_type=fields.source_type,
            meaning=meaning_digest(None, None, text),
            text=text,
            kind=Kind.ELEVATION,
            scope=fields.scope or {},
            where=self._scope_to_store(fields.scope or {}),
            expires=fields.expires,
            temporary=True,
            reason=fields.reason,
            elevation=Elevation(fields.outranks, fields.mode, fields.until),
        )

    def revision(self, original: Entry, changes: RawFields, now: datetime) -> Submission:
        """Builds the submission of a copy of `original` with changes.

        Fields that were only defaults in the original are computed again. If the copy states something else, the
        original's text and evidence are dropped, since they supported the old statement.
        """
        copy = {name: getattr(original, name) for name in FIELD_NAMES if name not in ("id", "effective", "supersedes")}
        if original.kind is default_kind(original.source_type, original.value, original.handling):
            del copy["kind"]
        if original.confidence == default_confidence(original.certainty):
            del copy["confidence"]
        if "matches" in changes and not changes["matches"]:
            del copy["must_match"], copy["must_not_match"]
        if not original.pending:
            del copy["change"]
        if changes:
            del copy["reason"]  # The original's reason does not explain this change.
        if original.effective and original.effective > now and changes.get("effective") is None:
            # Correcting a scheduled change must not bring it forward.
            changes = {**changes, "effective": original.effective}
        if "value" in changes and (changes["value"] is None or has_own_unit(changes["value"])):
            del copy["unit"]
        if end := imposed_end(original):
            copy["expires"] = end
        also_superseded = read_fields(HeaderFields, changes, self.policy).supersedes
        if original.pending and original.change:
            # The copy takes its place, so it starts and ends what that would have.
            copy["effective"], also_superseded = original.effective, (*original.supersedes, *also_superseded)
        fields = {**copy, **changes, "supersedes": (original.id, *also_superseded)}
        # What was stored as text stays text.
        as_text = "scope" not in changes and original.where == scope_as_text(original.scope)
        header, read_copy = self.submission(fields, as_text)

        def read() -> ValidatedContent:
            copied = read_copy()
            outdated = _outdated_fields(original, copied.content, changes)
            return self.validate(fields | dict.fromkeys(outdated), random_id(), as_text) if outdated else copied

        return Submission(header, read)


def _as_membership(content: Content, fields: RecordFields) -> Content:
    if not fields.within or fields.kind not in (None, Kind.MEMBERSHIP):
        raise InvalidRecord("A record is a membership if it has `within`. Give that, and leave out `kind`.")
    # A membership's `text` is shown after its sentence, and may come back with it, as from an exported table.
    text = (content.text or "").removeprefix(membership_sentence(content.scope, fields.within)).strip()
    return replace(
        content,
        kind=Kind.MEMBERSHIP,
        subject=validate_membership(content.scope, fields.within),
        meaning=digest(encode(sorted(canonical_scope(fields.within)))),
        text=text or None,
        within=fields.within,
    )


def _outdated_fields(original: Entry, copy: Content, changes: RawFields) -> list[str]:
    """The names of the copied fields (`text`, `evidence`) that no longer fit, because the statement changed."""
    if copy.meaning == original.meaning or (copy.value is None and copy.text == original.text and not copy.within):
        return []
    outdated = [name for name in ("text", "evidence") if name not in changes and getattr(copy, name) is not None]
    if "text" in outdated and copy.subject is None:
        raise InvalidRecord(f"Only the text of {original.id} says what its value is about; give a new `text` too.")
    return outdated


def _value_and_unit(value: Any, unit: str | None) -> tuple[Any, str | None]:
    try:
        quantity = read_quantity(value, unit) if isinstance(value, str) else None
    except ValueError as fault:
        raise InvalidRecord(f"The field value {fault}.") from None
    return (quantity.number, quantity.unit) if quantity else (value, unit)
