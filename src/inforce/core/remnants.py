"""What is left of an erased record's events: enough for a replay to give the same rulings, and none of its words."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from inforce.core.content import Slot
from inforce.core.entry import Entry
from inforce.core.events import Added, RecordEvent
from inforce.core.importing import ROW_STATUSES, content_id
from inforce.core.scope import EVERYWHERE, Where, contradicts
from inforce.core.value import digest

_Part = TypeVar("_Part", bound=Struct)

# Of events and of the structs within them. A field that is not named here falls to its default, or else to None.
_KEPT = frozenset(
    """
    id content status voters imported as_history
    source_type kind effective expires temporary supersedes derived_from certainty confidence state priority handling
    rejection retirement retraction position at by_revert by_sync by_sync
    mirror file thread mark name presence left
    """.split()
)


class Disguise(NamedTuple):
    """What stands in for the parts of an erased record that say something, but that displacement compares."""

    subject: str | None
    where: Where
    meaning: str


def remnant_of(event: RecordEvent, disguise: Disguise) -> RecordEvent:
    remnant = _stripped(event)
    if isinstance(event, Added) and isinstance(remnant, Added):
        # A fingerprint can confirm a guess. So can an id that was made from it, and then `load` needs both.
        told_by_id = any(content_id(event.fingerprint, status) == event.id for status in ROW_STATUSES)
        # A key's records are found by the names of their scopes.
        scope = event.content.scope if disguise.where == event.content.where else dict(disguise.where)
        # A record with words opens a lane of the search, which a question's reading tells of.
        text = "erased" if event.content.text or not event.content.subject else None
        content = replace(remnant.content, scope=scope, text=text, **disguise._asdict())
        return replace(remnant, content=content, fingerprint=event.fingerprint if told_by_id else "")
    return remnant


def _stripped(part: _Part) -> _Part:
    left: dict[str, Any] = {}
    for field in fields(part):
        if field.name in _KEPT:
            value = getattr(part, field.name)
            left[field.name] = _stripped(value) if isinstance(value, Struct) else value
        elif field.default is NODEFAULT and field.default_factory is NODEFAULT:
            left[field.name] = None
    return type(part)(**left)


def disguises(
    erased: Iterable[Entry], of_subject: Callable[[str], list[Entry]], aliased: Collection[str]
) -> Iterator[tuple[str, Disguise]]:
    """A key, scope or meaning stays only where rulings on the other records depend on it.

    `aliased` holds the scope names whose values some policy has given other spellings.
    """
    by_subject = defaultdict(list)
    for entry in sorted(erased, key=lambda entry: (entry.position, entry.id)):
        by_subject[entry.subject].append(entry)
    for subject, entries in by_subject.items():
        others = [other for other in of_subject(subject) if not other.erased] if subject else []
        slots, said = {other.slot for other in others}, {(other.slot, other.meaning) for other in others}
        hinted = {frozenset(pair for pair in one.where if pair[0] not in aliased) for one in others if one.hint}
        # Any record that is not a hint limits the hints that one question could meet together with it.
        limiting = {
            one.slot for one in entries if not one.hint and any(not contradicts(one.where, where) for where in hinted)
        }
        slot_masks: dict[Slot | None, str] = {}
        meaning_masks: dict[tuple[Slot | None, str], str] = {}
        for entry in entries:
            own, saying = f"erased.{digest(entry.id)}", (entry.slot, entry.meaning)
            mask = slot_masks.setdefault(entry.slot, own)
            meaning = entry.meaning if saying in said else meaning_masks.setdefault(saying, own) if subject else own
            if not others:
                yield entry.id, Disguise(subject and mask, EVERYWHERE, meaning)
            elif entry.slot in slots or entry.slot in limiting:
                yield entry.id, Disguise(subject, entry.where, meaning)
            else:
                yield entry.id, Disguise(subject, frozenset((name, mask) for name, _ in entry.where), meaning)
