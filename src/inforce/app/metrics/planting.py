"""Records made up for a scratch copy. They are written as events, past the policy's checks, so any policy will do."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from inforce.app.metrics.topics import Topic
from inforce.app.metrics.variants import variants_of
from inforce.app.metrics.wording import in_words
from inforce.app.session import Session
from inforce.core.content import Content, fingerprint
from inforce.core.entry import Entry
from inforce.core.events import Added, Stamp
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.terms import Overlaps, Status
from inforce.core.value import digest, statement
from inforce.intake.quantities import meaning_of
from inforce.search.mentions import Said, can_be_told_apart, mentions_in, whole
from inforce.text.spelled import normalised

_AGENT = "agent:assistant"
_RECORDS_AVOIDED = 200
_COPIED = ("source_type", "key", "subject", "scope", "where", "aliases", "temporary", "expires")


@dataclass
class Planter:
    """Each method returns the record as it will be once `write` has run, or None if no value can be made up."""

    policy: Policy
    stamp: Stamp
    ids: set[str] = field(default_factory=set)
    _waiting: list[tuple[int, str, Added]] = field(default_factory=list)

    def replacement(self, topic: Topic, approved: bool) -> Entry | None:
        content = _other_than(topic, "replacement", supersedes=tuple(claim.id for claim in topic.governing))
        return self._add(content, topic.lead.author, Status.APPROVED if approved else Status.NOTED) if content else None

    def proposal(self, topic: Topic) -> Entry | None:
        content = _other_than(topic, "proposal", supersedes=(topic.lead.id,))
        return self._add(content, _AGENT, Status.PENDING) if content else None

    def rival(self, topic: Topic) -> Entry | None:
        """As an import that keeps overlaps would bring it, and from the same start, so that neither is the staler."""
        lead = topic.lead
        content = _other_than(topic, "rival", effective=lead.start)
        status = Status.APPROVED if lead.approved else Status.NOTED
        return self._add(content, lead.author, status, Overlaps.KEEP) if content else None

    def stale_summary(self, topic: Topic, old: Entry) -> Entry:
        """The newest record of all, and it repeats what was replaced."""
        content = _like(topic.lead, "summary", old.value, old.unit, old.text, source_type="summary", evidence=None)
        return self._add(content, _AGENT, Status.NOTED, turn=1)

    def write(self, scratch: Session) -> None:
        waiting, self._waiting = sorted(self._waiting, key=lambda one: one[:2]), []
        for (_, author), batch in groupby(waiting, key=lambda one: one[:2]):
            with replace(scratch, actor=author).transaction("load") as (_, draft):
                draft.extend([event for *_, event in batch])

    def _add(
        self, content: Content, author: str, status: Status, imported: Overlaps | None = None, turn: int = 0
    ) -> Entry:
        domain = self.policy.domain(content.subject)
        voters = (domain.approvers[: domain.quorum] or (self.stamp.actor,)) if status is Status.APPROVED else ()
        event = Added(content, fingerprint(content), status, voters, imported)
        self._waiting.append((turn, author, event))
        self.ids.add(content.id)
        return event.entry(self.stamp._replace(actor=author))


def _other_than(topic: Topic, role: str, **fields: object) -> Content | None:
    """The first variant that no answer could give by accident, or by repeating another record."""
    lead, right = topic.lead, topic.said(topic.governing)
    others = [entry.statement for entry in topic.applying[-_RECORDS_AVOIDED:]]
    around = normalised("\n".join([in_words(lead, topic.blank), lead.text or "", *others]))
    for value, text in _variants(topic):
        content = _like(lead, role, value, lead.unit, text, **fields)
        (said,) = topic.said([Added(content, "", Status.PENDING).entry(Stamp(0, lead.recorded, _AGENT))])
        if (isinstance(value, bool) or not mentions_in(around, [said])) and _differ(right, said):
            return content
    return None


def _differ(right: tuple[Said, ...], other: Said) -> bool:
    return can_be_told_apart(right, other) and can_be_told_apart([other], right[0])


def _variants(topic: Topic) -> Iterator[tuple[object, str | None]]:
    lead = topic.lead
    if lead.value is not None:
        yield from ((value, None) for value in variants_of(lead.value, lead.unit))
    elif topic.blank:
        before, after = whole(topic.blank.filling).split(lead.statement, maxsplit=1)
        yield from ((None, before + filling + after) for filling in variants_of(topic.blank.filling))
    elif lead.key and "\n" not in lead.statement:
        yield from ((None, text) for text in variants_of(lead.statement))


def _like(lead: Entry, role: str, value: object, unit: str | None, text: str | None, **fields: Any) -> Content:
    id = digest(f"{role}\0{lead.id}")[:16]
    copied = {name: getattr(lead, name) for name in _COPIED}
    evidence = Evidence(f"minutes/{id}.md", statement(value, unit, text)[:300])
    own: dict[str, Any] = {
        "id": id,
        "meaning": meaning_of(value, unit, text),
        "value": value,
        "unit": unit,
        "text": text,
    }
    return Content(**{**copied, **own, "evidence": evidence, **fields})
