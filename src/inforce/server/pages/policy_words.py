"""Puts a policy into sentences. What changed between two versions is the sentences that differ."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from inforce.core.enums import Action, Risk
from inforce.core.policy import Domain, Policy, ReaderRule
from inforce.rules.authority import base_ranks
from inforce.server.pages.words import count, listed, term

_REQUIREMENTS = {"reason": "a reason", "verified_evidence": "a quote that is found in its source file"}
_WHILE_PENDING = {
    Action.WARN: "give the value with a warning",
    Action.ANSWER_CONTEXT: "give the value only as background",
    Action.ARCHIVE_ONLY: "speak of the value only as past",
    Action.VERIFY_FIRST: "must check with a person first",
    Action.BLOCK: "may not give the value",
}
_HIDDEN = {
    "pending": "proposals",
    "upcoming": "what has yet to start",
    "exceptions": "exceptions that it has not asked for",
    "history": "past values",
    "rejected": "rejected proposals",
}


class PolicySentence(NamedTuple):
    """`about` identifies it from version to version. `detail` is a setting that the text does not spell out."""

    about: str
    text: str
    detail: object = None


class SentenceChange(NamedTuple):
    """`was` is None for a new sentence, and `now` for one that was dropped. If equal, a detail has changed."""

    was: str | None
    now: str | None


def sections(policy: Policy) -> dict[str, list[PolicySentence]]:
    return {
        "Who approves what": list(_approval(policy)),
        "Which source beats which": list(_precedence(policy)),
        "What goes stale, and what is in doubt": list(_doubt(policy)),
        "What agents may note on their own": list(_noting(policy)),
        "Who sees what": list(_seeing(policy)),
        "Who runs the memory": list(_running(policy)),
    }


def sentence_changes(old: Policy, new: Policy) -> list[SentenceChange]:
    before, after = ({one.about: one for part in sections(policy).values() for one in part} for policy in (old, new))
    pairs = ((before.get(about), after.get(about)) for about in after | before)
    return [SentenceChange(was.text if was else None, now.text if now else None) for was, now in pairs if was != now]


def _duration(span: timedelta) -> str:
    seconds = int(span.total_seconds())
    units = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
    return next(count(seconds // size, unit) for unit, size in units if seconds % size == 0)


def _kinds(source_types: Iterable[str]) -> str:
    return listed(map(term, source_types))


def _subjects(patterns: Iterable[str]) -> str:
    def described(pattern: str) -> str:
        if pattern == "*":
            return "every subject"
        if "*" in pattern[:-1] or "?" in pattern:
            return f"subjects like “{pattern}”"
        return f"subjects that start with “{pattern[:-1]}”" if pattern.endswith("*") else f"“{pattern}”"

    return listed(map(described, patterns)) or "no subject"


def _approval(policy: Policy) -> Iterator[PolicySentence]:
    for domain in policy.domains:
        yield PolicySentence(f"domain {domain.name}", " ".join(_domain(domain)))
    if len(policy.domains) > 1:
        order = ", then ".join(domain.name for domain in policy.domains)
        yield PolicySentence("domains", f"A subject that fits several areas belongs to the first of them: {order}.")
    where = "any other" if policy.domains else "any"
    yield PolicySentence("anyone", f"On {where} subject, one person's approval is enough. No agent ever approves.")
    if kinds := _kinds(name for name, rule in policy.all_types.items() if rule.needs_approval):
        yield PolicySentence("approval", f"These kinds of source always need approval: {kinds}.")
    if kinds := _kinds(name for name, rule in policy.all_types.items() if rule.needs_evidence):
        yield PolicySentence("evidence", f"These need approval if they come without evidence: {kinds}.")


def _domain(domain: Domain) -> Iterator[str]:
    yield f"The area {domain.name} covers {_subjects(domain.keys)}."
    if domain.quorum == 1:
        yield f"It takes the approval of {listed(domain.approvers, 'or') or 'any one person'}."
    elif domain.quorum == len(domain.approvers):
        yield f"It takes the approval of {'both' if domain.quorum == 2 else 'all of'} {listed(domain.approvers)}."
    else:
        among = f"of {listed(domain.approvers)}" if domain.approvers else "people"
        yield f"It takes the approval of any {domain.quorum} {among}."
    if domain.require:
        yield f"A record needs {listed(_REQUIREMENTS[name] for name in domain.require)}."
    if domain.owner:
        yield f"Where there is no answer, agents refer to its owner, {domain.owner}."
    if domain.risk:
        yield f"Its risk is {domain.risk}{', so a value in doubt must be checked first' * (domain.risk is Risk.HIGH)}."
    if domain.while_pending is not Action.ANSWER:
        yield f"While a change waits, agents {_WHILE_PENDING[domain.while_pending]}."


def _precedence(policy: Policy) -> Iterator[PolicySentence]:
    order = base_ranks(policy).order
    unranked = _kinds(name for name in policy.all_types if name not in order)
    names = (term(name) if name in policy.all_types else unranked and f"equally {unranked}" for name in order)
    ranking = ", then ".join(filter(None, names))
    yield PolicySentence("order", f"When records disagree, the higher kind of source wins. From the top: {ranking}.")
    yield PolicySentence(
        "narrower",
        "Among equals, the narrower scope wins: a price for one country beats the price for everywhere. "
        "If that does not settle it, they are in conflict, and agents get no answer.",
    )
    if policy.scope_precedence:
        first = ", then one by ".join(policy.scope_precedence)
        yield PolicySentence("precedence", f"Where neither scope is narrower, a record by {first} comes first.")
    yield PolicySentence("elevation", f"Temporary authority lasts at most {_duration(policy.max_elevation)}.")
    for name, values in policy.scopes.items():
        spelled = (f"{value} (also {listed(others, 'or')})" if others else value for value, others in values.items())
        known = "each of a fixed list" if len(values) > 20 else listed(spelled, "or")
        yield PolicySentence(f"scope {name}", f"The {name} of a record can be {known}, and no other.", values)
    for pattern, source_type in policy.files.items():
        yield PolicySentence(f"files {pattern}", f"Files like “{pattern}” count as {term(source_type)}.")


def _doubt(policy: Policy) -> Iterator[PolicySentence]:
    lasting = {name: rule.stale_after for name, rule in policy.all_types.items() if rule.stale_after is not None}
    for name, span in lasting.items():
        yield PolicySentence(f"stale {name}", f"Records of the kind {term(name)} go stale after {_duration(span)}.")
    others = "Agents give a stale record only with a caveat, until it is confirmed. Nothing else goes stale."
    yield PolicySentence("stale", others if lasting else "Nothing goes stale.")
    limits = policy.thresholds
    low, normal, high = (f"{100 * at:g} %" for at in (limits.settled_at_low_risk, limits.normal, limits.high_risk))
    by_risk = (
        "" if low == normal == high else f" At high risk that is {high}, and for a settled record at low risk {low}."
    )
    text = f"A record is in doubt if its author was less than {normal} sure.{by_risk}"
    yield PolicySentence("thresholds", text, policy.strictness)


def _noting(policy: Policy) -> Iterator[PolicySentence]:
    free = (
        name for name, rule in policy.all_types.items() if policy.lets_agents_note(name) and not rule.needs_approval
    )
    kinds = _kinds(free)
    text = (
        f"Agents may write these without approval: {kinds}." if kinds else "Agents may note nothing without approval."
    )
    yield PolicySentence("noting", text, policy.agents_may_note)
    if kinds:
        yield PolicySentence(
            "hints",
            "Such a record gives way to anything that a person has recorded. In an area with approvers, agents may "
            "note a summary at most. All else that they write waits for approval.",
        )


def _seeing(policy: Policy) -> Iterator[PolicySentence]:
    for reader in policy.readers:
        yield PolicySentence(f"reader {reader.name}", _reader(reader))
    if len(policy.readers) > 1:
        order = ", then ".join(reader.name for reader in policy.readers)
        yield PolicySentence("readers", f"Of several that fit one name, the first applies: {order}.")
    yield PolicySentence("all", "Anyone who has no limit here, and whose sign-in has none, sees every subject.")
    yield PolicySentence("blocked", "No agent is given a value that is blocked.")
    if names := listed(policy.private_scopes, "or"):
        yield PolicySentence("private", f"An agent is given the records of one {names} only if it asks about that one.")


def _reader(reader: ReaderRule) -> str:
    like = f"Anyone with a name like “{reader.name}”" if "*" in reader.name or "?" in reader.name else reader.name
    who = {"*": "Everyone", "agent:*": "Every agent"}.get(reader.name, like)
    sees = "every subject" if reader.keys is None else f"only {_subjects(reader.keys)}"
    hidden = listed((_HIDDEN[group] for group in reader.hide), "or")
    return f"{who} sees {sees}, and is not shown {hidden}." if hidden else f"{who} sees {sees}."


def _running(policy: Policy) -> Iterator[PolicySentence]:
    admins = listed(policy.admins, "or")
    who = f"An admin, {admins}," if admins else "There are no admins, so only whoever runs the server"
    yield PolicySentence("admins", f"{who} can change the policy and give out access.")
    yield PolicySentence("profile", f"The policy starts from the profile “{policy.profile}”.")
    yield PolicySentence("zone", f"Days are counted in the time zone {policy.timezone}.")
    logged = f"The latest {policy.max_logged_rulings:,} answers are" if policy.log_rulings else "Answers are not"
    yield PolicySentence("log", f"{logged} logged.", policy.max_logged_rulings)
    repeated, risky = (policy.review_trigger[name] for name in ("repeated_failures", "high_risk_failures"))
    due = f"{count(repeated, 'report')} of a wrong answer, or {risky:,} at high risk"
    yield PolicySentence("review", f"The policy is due for review after {due}.")
    if policy.evidence_root is not None:
        yield PolicySentence("quotes", f"Quotes are checked against the files in “{policy.evidence_root}”.")
    for name, check in policy.checks.items():
        how = "asks a web address" if check.http else "reads a file" if check.file else "runs a program"
        yield PolicySentence(f"check {name}", f"The live check “{name}” {how}.", check)
    if policy.allow_commands:
        yield PolicySentence("commands", "Live checks may run programs on the server.")
    if places := listed(f"“{path}”" for path in (*policy.release.publish, *policy.release.into)):
        yield PolicySentence("publish", f"A release is published to {places}.", policy.release.into)
    if policy.release.backup:
        yield PolicySentence("backup", f"A release is backed up to “{policy.release.backup}”.")
