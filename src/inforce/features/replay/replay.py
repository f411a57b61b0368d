"""Lists logged rulings, replays one, and shows which rulings a proposed policy would change."""

from collections.abc import Generator
from dataclasses import replace

from msgspec.structs import replace as replace_struct

from inforce.core.entry import Entry
from inforce.core.enums import Kind, Risk
from inforce.core.errors import InvalidQuestion, NotFound
from inforce.core.input_limits import excerpt
from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.core.results import Impact, LoggedRuling, NotReproduced, RulingRequest, outcome_of, request_of
from inforce.core.ruling import Ruling
from inforce.features.ask.ask import ask
from inforce.features.ask.check_action import check
from inforce.features.prompt_forms import with_prompt_form
from inforce.rules.explain import explain
from inforce.rules.groups import Groups, memberships_among
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.rules.scope_crossings import scopes_to_try, with_current_scope
from inforce.service.key_resolver import KeyResolver, PinnedRead, get, log_id, open_resolver
from inforce.service.policy import read_next_policy
from inforce.service.session import Session
from inforce.validation.arguments import id_argument
from inforce.validation.policy import PolicySource


def list_rulings(session: Session, limit: object = None) -> tuple[LoggedRuling, ...]:
    if limit is not None and (type(limit) is not int or not 1 <= limit < 2**62):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    return tuple(session.rulings.latest(limit)) if session.rulings else ()


def replay(session: Session, id: object) -> Ruling:
    """Repeats a logged ruling, by default the last, and raises `NotReproduced` if it comes out differently."""
    logged = _find_logged(session, id)
    with session.ledger.reading() as view:
        if logged.position > view.head.position:
            raise NotReproduced(f"The ruling {logged.id} was given at position {logged.position}, which the log lacks.")
    caller, call = replace(session, actor=logged.actor, bound=logged.bound), request_of(logged)
    pin = PinnedRead(logged.position, logged.known_at)
    # It may have been given under other private scopes than today's, or by a release that had none.
    for reader, read in (
        (caller, pin),
        (caller, pin._replace(replays=True)),
        (replace(caller, makes_prompt=False), pin),
    ):
        if log_id(call, ruling := run_call(reader, call, read)) == logged.id:
            break
    else:
        was = f"{logged.action} ({logged.record or 'no record'})"
        now = f"{ruling.action} ({ruling.record.id if ruling.record else 'no record'})"
        how = f"It was {was}, and comes out as {now}" if was != now else f"It is {was} again, but differs in detail"
        error = NotReproduced(
            f"The ruling {logged.id} cannot be reproduced. {how}. An erasure, other models or another release of "
            "inforce can cause that; otherwise run `verify`."
        )
        error.ruling = ruling
        raise error
    ruling = replace(ruling, trace=replace(ruling.trace, log_id=logged.id))
    return with_prompt_form(replace(caller, makes_prompt=False), ruling, lambda model, at: run_call(model, call, at))


def _find_logged(session: Session, id: object) -> LoggedRuling:
    prefix = "" if id is None else id_argument(id).lower()
    matches = {
        logged_ruling.id: logged_ruling
        for logged_ruling in list_rulings(session, None if prefix else 1)
        if logged_ruling.id.startswith(prefix)
    }
    if len(matches) > 1:
        raise NotFound(f"Several logged rulings start with {excerpt(prefix)}. Give more of the id.")
    for logged in matches.values():
        return logged
    raise NotFound(
        f"The ruling log has {f'no ruling {excerpt(prefix)}' if prefix else 'no ruling'}. It keeps the latest, while "
        "the policy has log_rulings = true, and drops those that showed an erased record. `rulings` lists them."
    )


def run_call(session: Session, call: RulingRequest, pin: PinnedRead) -> Ruling:
    """Runs a `get`, `ask` or `check` at a pinned position and time, without logging it."""
    if call.verb == "check":
        return check(session, call.question, call.scope, call.risk, pin)
    return (get if call.verb == "get" else ask)(session, call.question, call.scope, call.as_of, pin, call.risk)


def impact(session: Session, source: PolicySource) -> tuple[Impact, ...]:
    """Returns the rulings, on present records and in the ruling log, that a proposed policy would change.

    Each ruling is computed again under both the current and the proposed policy, so that earlier changes of the policy
    are not blamed on the proposal.
    """
    with open_resolver(session) as resolver:
        current, present = resolver.snapshot.policy, PinnedRead(resolver.snapshot.position, resolver.snapshot.now)
        if (proposed := read_next_policy(current, source)) == current:
            return ()
    impacts = list(filter(None, impact_on_records(session, present, proposed)))
    replayable = [ruling for ruling in list_rulings(session) if ruling.position <= present.position]
    for logged in track_progress(replayable, "Replaying rulings"):
        pins = (PinnedRead(logged.position, logged.known_at, policy) for policy in (current, proposed))
        before, after = (
            _run_unless_refused(replace(session, actor=logged.actor), request_of(logged), pin) for pin in pins
        )
        if outcome_of(before) != outcome_of(after):
            impacts.append(Impact(logged.question, logged.scope, logged.risk, logged.id, before, after))
    return tuple(impacts)


def _run_unless_refused(session: Session, call: RulingRequest, pin: PinnedRead) -> Ruling | None:
    try:
        return run_call(session, call, pin)
    except InvalidQuestion:
        return None


def impact_on_records(session: Session, present: PinnedRead, proposed: Policy) -> Generator[Impact | None, None, None]:
    """Yields the proposed policy's impact, or None, on each key in each of the key's scopes, and on each note.

    The default, high and low risks are tried in turn, and only the first at which the ruling changes is reported.
    """
    with open_resolver(session, present) as resolver:
        open_entries = [
            entry for entry in resolver.view.open_at(present.now) if not entry.gone and entry.kind is not Kind.ELEVATION
        ]
        held = memberships_among(open_entries, resolver.snapshot.policy)
        groups = Groups(replace_struct(resolver.snapshot, memberships=held), lambda: open_entries)
    subjects: dict[str | tuple[str], list[Entry]] = {}
    for entry in sorted(open_entries, key=lambda entry: (entry.subject or "", entry.position, entry.id)):
        if not entry.is_membership:
            subjects.setdefault(entry.subject or (entry.id,), []).append(entry)
    for entries in track_progress(list(subjects.values()), "Ruling on records"):
        with open_resolver(session, present) as resolver:
            resolvers = resolver, resolver.with_policy(proposed)
            spelled = [with_current_scope(entry, resolver.snapshot.policy) for entry in entries]
            for scope in scopes_to_try(spelled, groups):
                for risk in (None, Risk.HIGH, Risk.LOW):
                    before, after = (_rule_on_entry(side, entries[-1], scope, risk) for side in resolvers)
                    if outcome_of(before) != outcome_of(after):
                        yield Impact(entries[-1].key or entries[-1].statement, scope, risk, None, before, after)
                        break
                else:
                    yield None


def _rule_on_entry(resolver: KeyResolver, entry: Entry, scope: dict[str, str], risk: Risk | None) -> Ruling | None:
    try:
        scope = resolver.snapshot.policy.resolve_aliases(scope)
    except ValueError:
        return None
    if entry.key:
        return explain(resolver.resolve(entry.key, scope, None, risk))
    return explain(resolve([entry], [], KeyQuery.about(None, scope, resolver.snapshot.now, risk, resolver.snapshot)))
