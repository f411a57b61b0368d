"""Says in sentences why a record governs, why the others do not, and what is missing where none does."""

import re

from inforce.core.enums import AbstentionReason, Kind
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.rules.choose import OUTRANKED, TOO_WIDE
from inforce.rules.visibility import WITHHELD_ID_PREFIX
from inforce.server.pages.words import listed, scope_words, term
from inforce.service.session import Session

_MISSING = {
    AbstentionReason.CONFLICT: "Records of equal authority disagree. A decision between them is missing.",
    AbstentionReason.UNRESOLVED: "A question on this is open, and its answer is missing.",
    AbstentionReason.MISSING_EVIDENCE: "There is only a proposal. Its evidence is missing, and then its approval.",
    AbstentionReason.PENDING_ONLY: "There is only a proposal, and its approval is missing.",
    AbstentionReason.NOT_YET: "What is recorded starts only later. A value for the time before is missing.",
    AbstentionReason.ENDED: "The last value has ended, and one that follows it is missing.",
    AbstentionReason.REJECTED: "What was proposed was rejected, and an approved value is missing.",
    AbstentionReason.NO_RECORD: "No record that answers this was found.",
    AbstentionReason.AMBIGUOUS: "The question could mean several things.",
}
# The words of the rules' reasons that the pages put otherwise.
_PLAINER = {
    "claim": "record",
    "constraint": "rule",
    "domain": "area",
    "gates it": "holds it back",
    "has the handling": "is marked",
    "source type": "kind of source",
    "key": "subject",
}
_JARGON = re.compile(rf"""(?<!\w)'[^']*'(?!\w)|"[^"]*"|\b(?P<word>{"|".join(_PLAINER)}|[a-z]+(?:_[a-z]+)+)(?=s?\b)""")


def tense(ruling: Ruling) -> str:
    """Whether the ruling is about the `past`, the `present` or the `future`."""
    as_of, now = ruling.trace.as_of, ruling.trace.known_at
    return "past" if as_of < now else "future" if as_of > now else "present"


def is_withheld(record: Record) -> bool:
    return record.id.startswith(WITHHELD_ID_PREFIX)


def one(source_type: str) -> str:
    """A kind of source, with its article."""
    name = "open question" if source_type == "unresolved" else term(source_type)
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _plainer(reason: str) -> str:
    return _JARGON.sub(
        lambda part: _PLAINER.get(part["word"]) or term(part["word"]) if part["word"] else part[0], reason
    )


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:].removesuffix('.')}."


def _reason_lost(ruling: Ruling, loser: Record) -> str:
    return next((verdict.reason for verdict in ruling.verdicts if verdict.record.id == loser.id), "")


def why_it_governs(ruling: Ruling) -> list[str]:
    if not (winner := ruling.record):
        return []
    if winner.kind is not Kind.CLAIM:
        return ["A rule that forbids something comes before any value."]
    lost = [(_reason_lost(ruling, loser), loser) for loser in ruling.overruled]
    lower = dict.fromkeys(one(loser.source_type) for reason, loser in lost if reason == OUTRANKED)
    wider = dict.fromkeys(
        f"what holds {'for ' if loser.scope else ''}{scope_words(loser.scope)}"
        for reason, loser in lost
        if reason == TOO_WIDE
    )
    clauses = [f"it is {one(winner.source_type)}, which ranks above {listed(lower)}"] if lower else []
    if wider:
        clauses.append(f"it is for {scope_words(winner.scope)}, which is narrower than {listed(wider)}")
    if not lost:
        clauses.append(f"it is {one(winner.source_type)}, and no other record that applies overrules it")
    elif not clauses:
        clauses.append(f"it is {one(winner.source_type)}, and the other records give way for the reasons below")
    clauses += [
        f"{scope_words(member.scope)} counts as within {scope_words(member.within)}"
        for member in ruling.trace.memberships
    ]
    if ruling.trace.elevations:
        lifted = listed(dict.fromkeys(one(grant.source_type) for grant in ruling.trace.elevations))
        clauses.append(f"temporary authority ranks {lifted} higher than usual")
    return list(map(_sentence, clauses))


def why_overruled(ruling: Ruling, loser: Record) -> str:
    reason = _reason_lost(ruling, loser)
    if reason == OUTRANKED:
        return _sentence(f"{one(loser.source_type)} ranks lower")
    return "A record with a narrower scope comes first." if reason == TOO_WIDE else _sentence(_plainer(reason))


def doubts(ruling: Ruling) -> list[str]:
    """Why the ruling is stricter than a plain answer. The first reason of an abstention only names it."""
    return [_sentence(_plainer(reason)) for reason in ruling.trace.reasons[ruling.abstention is not None :]]


def what_is_missing(ruling: Ruling) -> str:
    if not (abstention := ruling.abstention):
        return ""
    if abstention.reason is not AbstentionReason.NEEDS_SCOPE:
        return _MISSING[abstention.reason]
    names = sorted({name for record in abstention.candidates for name in record.scope} - ruling.trace.scope.keys())
    return f"There are values only for particular cases. Say which {listed(names, 'or') or 'case'} you mean."


def about_models(session: Session) -> str | None:
    """What to say after a question, if it had to do without a model."""
    models = session.embeddings.models
    if models.load_error:
        cause = "The language models could not be loaded, which whoever runs this server can put right"
    elif models.needs_a_download:
        cause = "The language models have not been downloaded yet"
    elif models.settings.embed is None or models.settings.judge is None:
        cause = "This server runs without its language models"
    else:
        return None
    return f"{cause}. So questions are matched by their words, and a record in other words may be missed."
