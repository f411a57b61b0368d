"""What an agent would be given where entries differ. The rules of a ruling decide it."""

from collections.abc import Sequence

from inforce.app.doctor.chart import Filed
from inforce.core.bearing import Bearing
from inforce.core.choice import OBSERVATIONS, Choice, choose
from inforce.core.diagnosis import Ailment, Place, Symptom
from inforce.core.entry import Entry
from inforce.core.question import Question, Vantage
from inforce.core.ranking import base_ranks

_ALL_DIFFER = Bearing(lambda one, other: one.id != other.id, {}, frozenset(), frozenset(), ())
_PLACES_SHOWN = 20


def choice_among(entries: Sequence[Entry], vantage: Vantage, by_words: bool = False) -> Choice:
    question = Question.about(entries[0].key, entries[0].scope, vantage.now, None, vantage)
    return choose(list(entries), question, base_ranks(vantage.policy), _ALL_DIFFER if by_words else None)


def is_a_later_observation(one: Entry, other: Entry) -> bool:
    """Whether one of the two is, by their own dates."""
    dated = one.effective and other.effective and one.effective != other.effective
    return bool(dated) and one.source_type == other.source_type and one.source_type in OBSERVATIONS


def conflict(place: Place, others: Sequence[Place]) -> Symptom:
    message = "These differ and have equal authority, so an agent cannot tell which holds. Keep one."
    return Symptom.at(place, Ailment.CONTRADICTION, message, *others[:_PLACES_SHOWN])


def overruled(loser: Filed, place: Place, winner: Filed, winning: Place, choice: Choice) -> Symptom:
    lower, higher = (one.entry.source_type.replace("_", " ") for one in (loser, winner))
    if lower == "summary" != higher:
        message = f"This summary disagrees with the {higher} at {winning}, which an agent would be given. Update it."
        return Symptom.at(place, Ailment.SUMMARY, message, winning)
    why = choice.lost[loser.entry.id]
    why = f"{higher} ranks above {lower}" if "ranks" in why else why.replace("it is", "this one is")
    return Symptom.at(place, Ailment.CONTRADICTION, f"These differ. An agent would be given {winning}: {why}.", winning)
