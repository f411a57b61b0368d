"""Keeps blocked values from agents, by redacting every result and error that a method returns to an agent.

Rulings, `guard` and `revise` need the values to do their work, so values are removed from results, not from reads.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from inspect import isfunction
from operator import is_
from typing import Any, TypeVar

from inforce.core.enums import Action, Kind
from inforce.core.errors import InforceError, NotAuthorized, Overlap
from inforce.core.input_limits import LONG_TEXT
from inforce.core.names import is_agent
from inforce.core.recall import Recall
from inforce.core.record import WITHHELD_TEXT, Record, is_redacted
from inforce.core.redaction import as_blocked, redact_excerpts, redact_reasons, redact_ruling
from inforce.core.results import Impact, Transaction, records_of
from inforce.core.ruling import MATCHED_NOTE, Ruling, shorten
from inforce.features.guard.results import LAPSE_REASONS, GovernedHit, Lapse, Misstatement
from inforce.features.rules.results import Rule
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.service.key_resolver import open_resolver
from inforce.service.session import Session

_Result = TypeVar("_Result")
_Class = TypeVar("_Class", bound=type)
_NAMED_RECORD = re.compile(r"\(record (.+?)\)")  # How an `Overlap` error of an import names a record.


def withholding_from_agents(cls: _Class) -> _Class:
    """Wrap every method of a class that has a `_session` in redaction, so that no new method can be forgotten."""
    for name, method in list(vars(cls).items()):
        if isfunction(method) and not name.startswith("__"):
            setattr(cls, name, _with_withholding(method))
    return cls


def _with_withholding(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def verb(self: Any, /, *positional: Any, **keywords: Any) -> Any:
        session = vars(self).get("_session")  # A remote client has no session, and its server redacts.
        if session is None or not is_agent(session.actor):
            return method(self, *positional, **keywords)
        try:
            return redact_for_actor(session, method(self, *positional, **keywords))
        except InforceError as error:
            _redact_error(session, error)
            raise

    return verb


def redact_for_actor(session: Session, result: _Result) -> _Result:
    """Redact the result if the session's actor is an agent."""
    return without_blocked(session, result) if is_agent(session.actor) else result


def without_blocked(session: Session, result: _Result) -> _Result:
    """The result with each record of a blocked subject redacted, and each ruling on one turned into `block`."""
    rulings: Sequence[Ruling] = result.rulings if isinstance(result, Recall) else ()
    if isinstance(result, Ruling):
        rulings = [result]
    all_records = (record for ruling in rulings for record in records_of(ruling)) if rulings else _records_in(result)
    records = list({id(record): record for record in all_records}.values())
    if not (records or (isinstance(result, tuple) and result)):  # The log and a retriever's hits hold no records.
        return result
    with open_block_checker(session) as blocks:
        blocks.expect(records)
        for ruling in rulings:  # Those of `recall` are rulings on a key, as `get` gives them.
            blocks.cache_ruling(ruling if ruling is result else replace(ruling, reading=None))
        if isinstance(result, Recall):  # `recall` redacts its blocked rulings, except for their constraints' text.
            rulings = [
                ruling
                for ruling in rulings
                if ruling.action is not Action.BLOCK or _constraints_state_a_secret(blocks, ruling)
            ]
        if isinstance(result, Ruling | Recall) and all(
            not ruling.related and blocks.withholds_nothing(ruling) for ruling in rulings
        ):
            return result
        redacted: _Result = _Redactor(blocks, session.actor).redact(result, {})
        return redacted


def _constraints_state_a_secret(blocks: BlockChecker, ruling: Ruling) -> bool:
    return any(
        blocks.redacted(constraint, ruling.trace.scope).text != constraint.text
        for constraint in (*ruling.blocked, *ruling.gates)
    )


@contextmanager
def open_block_checker(session: Session) -> Iterator[BlockChecker]:
    """Open a read of the present, even in a session that reads the past, and yield what is blocked in it."""
    with open_resolver(replace(session, up_to=None) if session.up_to is not None else session) as resolver:
        yield BlockChecker(resolver, session.embeddings)


def require_nothing_withheld(session: Session, act: str) -> None:
    """Raise if an agent tries to copy records into files while any is blocked or private, since files are whole."""
    require_nothing_private(session, act)
    if is_agent(session.actor) and holds_blocked(session):
        raise NotAuthorized(f"{session.actor} may not {act}, because it holds blocked values. Ask a person to do it.")


def require_nothing_private(session: Session, act: str) -> None:
    if is_agent(session.actor) and session.holds_private():
        raise NotAuthorized(f"{session.actor} may not {act}, because it holds private scopes. Ask a person to do it.")


def holds_blocked(session: Session, ids: Iterable[str] | None = None) -> bool:
    """Whether any claim with one of these ids would be redacted. Without ids, every claim is checked."""
    with session.reading() as limited:
        view = limited.with_privacy(None)
        now, entries = session.now(view), view.everything() if ids is None else list(view.entries(list(ids)))
    claims = tuple(entry.as_record(now) for entry in entries if entry.kind is Kind.CLAIM)
    return without_blocked(session, claims) != claims


def _redact_error(session: Session, error: InforceError) -> None:
    """Redact an error in place.

    An error may carry a result, and a refused import quotes the records that its rows overlap.
    """
    for name in ("diff", "ruling"):
        if (part := getattr(error, name, None)) is not None:
            setattr(error, name, without_blocked(session, part))
    if isinstance(error, Overlap) and holds_blocked(session, _NAMED_RECORD.findall(str(error))):
        error.args = (redact_excerpts(str(error)),)


def _field_names(part: object) -> Collection[str]:
    """Return the field names of a dataclass, which every result is, and nothing for any other object."""
    return getattr(type(part), "__dataclass_fields__", ())


def _records_in(result: object) -> Iterator[Record]:
    waiting = [result]
    while waiting:
        if isinstance(part := waiting.pop(), Record):
            yield part
        elif isinstance(part, tuple | list):
            waiting += part
        elif names := _field_names(part):
            waiting += [getattr(part, name) for name in names]


class _Redactor:
    """Takes blocked content out of a result. It copies what it changes, and returns the rest as it is."""

    def __init__(self, blocks: BlockChecker, actor: str) -> None:
        self._blocks, self._actor = blocks, actor

    def redact(self, part: Any, scope: Mapping[str, str]) -> Any:
        if isinstance(part, tuple | list):
            items = [self.redact(item, scope) for item in part]
            return part if all(new is old for new, old in zip(items, part, strict=True)) else type(part)(items)
        if not _field_names(part):
            return part
        match part:
            case Record():
                return self._blocks.redacted(part, scope)
            case Ruling():
                return self._ruling(part)
            case Recall():
                return self._recall(part)
            case GovernedHit():
                return self._hit(part)
            case Misstatement() if self._is_blocked(part.record):
                part = replace(part, kind=Lapse.BLOCKED, reason=LAPSE_REASONS[Lapse.BLOCKED])
            case Transaction():
                return self._transaction(part)
            case Rule():
                rule: Rule = self._redact_fields(part, scope)
                is_whole = (rule.record.text, rule.record.matches) == (part.record.text, part.record.matches)
                return rule if is_whole or not rule.enforced else replace(rule, patterns=(), reason=None)
            case Impact():
                return self._impact(part)
        return self._redact_fields(part, scope)

    def _redact_fields(self, part: Any, scope: Mapping[str, str]) -> Any:
        fields = ((name, getattr(part, name)) for name in _field_names(part))
        changed = {name: new for name, old in fields if (new := self.redact(old, scope)) is not old}
        return replace(part, **changed) if changed else part

    def _is_blocked(self, record: Record | None) -> bool:
        return record is not None and record.kind is Kind.CLAIM and self._blocks.block_on(record) is not None

    def _ruling(self, ruling: Ruling) -> Ruling:
        record, scope = ruling.record, ruling.trace.scope
        if ruling.action is not Action.BLOCK and (block := self._block_on(ruling)) is not None:
            ruling = as_blocked(ruling, self._blocks.without_private(block, scope))
        elif ruling.action is Action.BLOCK:
            ruling = redact_ruling(ruling)
        shown: Ruling = self._redact_fields(ruling, scope)
        if record and shown.record and shown.text and shown.record.text != record.text:
            claim = shown.record.text if record.value is None else shown.trace.claim
            shown = replace(shown, text=shown.record.text, trace=replace(shown.trace, claim=claim))
        pairs = zip(
            (*shown.blocked, *shown.gates, *shown.pending),
            (*ruling.blocked, *ruling.gates, *ruling.pending),
            strict=True,
        )
        if shown.reading and any((new.text, new.matches) != (old.text, old.matches) for new, old in pairs):
            notes = tuple(note for note in shown.reading.notes if MATCHED_NOTE not in note)
            shown = replace(shown, reading=replace(shown.reading, notes=notes))
        if any(
            redacted.text != original.text for redacted, original in zip(shown.blocked, ruling.blocked, strict=True)
        ):
            acts = tuple(constraint.text or constraint.id for constraint in shown.blocked)
            shown = replace(shown, trace=replace(shown.trace, blocked_actions=acts))
        # Reasons quote the record that governs or, where none does, the candidates.
        is_quoted = shown.record is not ruling.record or shown.abstention is not ruling.abstention
        return redact_reasons(shown) if is_quoted else shown

    def _block_on(self, ruling: Ruling) -> tuple[Record, ...] | None:
        """Return the constraints that block the ruling's claim or its quoted passage, or None if neither is blocked."""
        record, scope = ruling.record, ruling.trace.scope
        if record is None or record.kind is not Kind.CLAIM:
            return None
        if (block := self._blocks.block_on(record, scope)) is not None:
            return block
        if (passage := ruling.reading and ruling.reading.passage) and (rules := self._blocks.rules):
            cut = rules.cut(record.text or "", self._blocks.scope_of(record, scope))
            return tuple(cut.rules) if cut.applied_to(passage) != passage else None
        return None

    def _recall(self, recall: Recall) -> Recall:
        """Redact a recall. A partly confidential passage loses that part, and does not block its ruling."""
        passages, background, rulings = dict(recall.passages), dict(recall.background), list[Ruling]()
        for ruling in recall.rulings:
            if self._blocks.withholds_nothing(ruling):
                rulings.append(ruling)
                continue
            shown = self._ruling(replace(ruling, reading=None))
            redacted = {record.id: record for record in _records_in(shown)}
            for record in {record.id: record for record in _records_in(ruling)}.values():
                for texts in (passages, background):
                    if record.id in texts and is_redacted(redacted[record.id]):
                        texts[record.id] = WITHHELD_TEXT  # So that a blocked exception or proposal is still named.
                    elif record.id not in texts or record.text == redacted[record.id].text:
                        continue
                    elif record.kind is Kind.CONSTRAINT:
                        texts[record.id] = shorten(redacted[record.id].text or "", LONG_TEXT)
                    elif self._blocks.rules:
                        cut = self._blocks.rules.cut(
                            record.text or "", self._blocks.scope_of(record, ruling.trace.scope)
                        )
                        texts[record.id] = cut.applied_to(texts[record.id])
            reading = ruling.reading
            if reading and reading.passage and shown.record:
                reading = replace(reading, passage=passages.get(shown.record.id))
            rulings.append(replace(shown, reading=reading))
        is_whole = passages == recall.passages and all(map(is_, rulings, recall.rulings))
        outdated = recall.outdated if is_whole else {}  # Either figure may be among what is withheld.
        return replace(recall, rulings=tuple(rulings), passages=passages, background=background, outdated=outdated)

    def _hit(self, hit: GovernedHit) -> GovernedHit:
        """Redact a hit of `govern`. Its text came from the caller, and so is kept, unless the memory added the hit."""
        shown: GovernedHit = self._redact_fields(replace(hit, metadata={}), {})
        shown, rules = replace(shown, metadata=hit.metadata), self._blocks.rules
        if hit.record and hit.record.kind is not Kind.CLAIM and not hit.findings:
            return replace(shown, text=shown.record.text or WITHHELD_TEXT) if hit.added and shown.record else shown
        is_blocked = any(map(self._is_blocked, [hit.record, *(finding.record for finding in hit.findings)]))
        text = rules.cut(hit.text, hit.record.scope if hit.record else {}).text if rules else hit.text
        if is_blocked or (text != hit.text and not hit.added):
            verdict = {"status": Lapse.BLOCKED.value, "action": Action.BLOCK, "reason": "it is blocked"}
            return replace(shown, text=WITHHELD_TEXT if hit.added else hit.text, **verdict)  # type: ignore[arg-type]
        return replace(shown, text=text)

    def _transaction(self, transaction: Transaction) -> Transaction:
        """Redact a transaction's reason. Another actor's report always loses it, as it may quote a blocked value."""
        if transaction.reason is None:
            return transaction
        is_report = transaction.verb == "report" and transaction.actor != self._actor
        if is_report or self._blocks.blocks_any(transaction.ids):
            return replace(transaction, reason=None)
        rules = self._blocks.rules
        return replace(transaction, reason=rules.cut(transaction.reason, {}).text) if rules else transaction

    def _impact(self, impact: Impact) -> Impact:
        """Redact an impact. For a note without a key, the question is the note's text, so it is withheld too."""
        shown: Impact = self._redact_fields(impact, {})
        is_note = impact.log_id is None and impact.before is not None and impact.before.trace.key is None
        return replace(shown, question=WITHHELD_TEXT) if is_note and shown.before is not impact.before else shown
