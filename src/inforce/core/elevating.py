"""`elevate`: granting temporary authority. `ranking` applies it."""

from collections.abc import Callable

from msgspec.structs import replace

from inforce.core.admission import require_person
from inforce.core.content import Content, check_span, fingerprint
from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.errors import InvalidRecord
from inforce.core.events import Added
from inforce.core.moments import moment_text
from inforce.core.ranking import is_open
from inforce.core.terms import Status
from inforce.core.writes import id_taken, was_written_as


def elevate(draft: Draft, until: str | None, read: Callable[[], Content]) -> Entry:
    ends_with = draft.entry(until) if until is not None else None
    require_person(draft.stamp.actor, "grant temporary authority")
    content = read()
    if existing := draft.find(content.id):
        if not was_written_as(draft, existing, content):
            raise id_taken(content.id)
        return existing
    now = draft.stamp.recorded
    latest = now + draft.policy.max_elevation
    if content.elevation and content.elevation.outranks == content.source_type:
        raise InvalidRecord("A source type cannot outrank itself; give another one in `outranks`.")
    if not content.where:
        raise InvalidRecord("Temporary authority needs a scope, such as service=payments; it never holds everywhere.")
    if content.expires is None and ends_with is None:
        raise InvalidRecord("Temporary authority needs an end: give `expires`, or the id of a record in `until`.")
    if ends_with and not is_open(ends_with, now):
        raise InvalidRecord(f"`until` names {until}, whose status is {ends_with.status(now)}; name one that is open.")
    if content.expires and content.expires > latest:
        limit = moment_text(latest, draft.policy.zone)
        raise InvalidRecord(f"The policy's max_elevation allows no end after {limit}; give an earlier `expires`.")
    check_span(now, content.expires)
    bounded = replace(content, expires=content.expires or latest)
    draft.append(Added(bounded, fingerprint(content), Status.APPROVED, voters=(draft.stamp.actor,)))
    return draft.entry(content.id)
