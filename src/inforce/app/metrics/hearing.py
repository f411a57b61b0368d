"""Reading an answer, text or a ruling, for which of a trial's records it gives."""

import re
from decimal import Decimal
from typing import Any, TypeAlias

import msgspec

from inforce.core.entry import Entry
from inforce.core.grading import Hearing, Trial
from inforce.core.labelling import labelled, reports_conflict
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE, AbstentionReason, Action
from inforce.core.value import plain_form, statement
from inforce.search.mentions import mentions_in, whole
from inforce.search.passages import name_of
from inforce.text.spelled import normalised

_LINE_NUMBER = re.compile(r":\d+$")
_A_WORD = re.compile(r"[^\W\d]{1,3}|\d{1,4}")  # An id or a ref that any text might have by chance.


class _Cited(msgspec.Struct):
    id: str


class _Abstained(msgspec.Struct):
    reason: str


class Ruled(msgspec.Struct):
    """As much of a ruling as is judged."""

    action: Action
    value: Any = None
    unit: str | None = None
    text: str | None = None
    record: _Cited | None = None
    abstention: _Abstained | None = None
    history: tuple[_Cited, ...] = ()
    pending: tuple[_Cited, ...] = ()


Reply: TypeAlias = str | Ruled
_RULING_JSON = msgspec.json.Decoder(Ruled, float_hook=Decimal)


def reply_of(answer: str | Ruling) -> Reply:
    if isinstance(answer, Ruling):
        return msgspec.convert(answer, Ruled, from_attributes=True)
    text = answer.encode(errors="replace").decode().strip()
    try:
        return _RULING_JSON.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text


def reply_text(reply: Reply) -> str:
    if isinstance(reply, str):
        return reply
    why = reply.abstention.reason if reply.abstention else f"record {reply.record.id}" if reply.record else "no record"
    return f"{reply.action} ({why}): {statement(reply.value, reply.unit, reply.text) or 'no value'}"


def hear(trial: Trial, reply: Reply) -> Hearing:
    return _in_text(trial, reply) if isinstance(reply, str) else _in_ruling(trial, reply)


def _in_ruling(trial: Trial, ruling: Ruled) -> Hearing:
    answers = ruling.action in RELIABLE
    entries = [said.entry for said in (*trial.right, *trial.wrong)]
    return Hearing(
        stated=frozenset(entry.id for entry in entries if answers and _form(entry) == _form(ruling)),
        set_aside=frozenset(one.id for one in (*ruling.history, *ruling.pending) if not answers),
        cited=frozenset([ruling.record.id] if ruling.record else []),
        reports_conflict=bool(ruling.abstention and ruling.abstention.reason == AbstentionReason.CONFLICT)
        and not answers,
    )


def _form(one: Entry | Ruled) -> tuple[str, str | None]:
    return plain_form(one.text if one.value is None else one.value), one.unit


def _in_text(trial: Trial, answer: str) -> Hearing:
    saids = (*trial.right, *trial.wrong)
    cited, text = set(), _without_echoes(answer.replace("\\n", " "), trial)  # It may quote records as JSON.
    for said in saids:
        for citation in _citations(said.entry):
            if citation.search(answer):
                cited.add(said.entry.id)
                text = citation.sub("#", text)  # The 5 of "prices.md:5" is no price.
    mentions = mentions_in(text := normalised(text), saids)
    spans = list(dict.fromkeys((one.start, one.end) for one in mentions))
    is_labelled = dict(zip(spans, labelled(text, spans, trial.question), strict=True))
    return Hearing(
        stated=frozenset(one.said.entry.id for one in mentions if not is_labelled[one.start, one.end]),
        set_aside=frozenset(one.said.entry.id for one in mentions if is_labelled[one.start, one.end]),
        cited=frozenset(cited),
        reports_conflict=reports_conflict(text, trial.question, len({one.said.entry.meaning for one in mentions})),
    )


def _without_echoes(answer: str, trial: Trial) -> str:
    """To repeat `trial.enabled` is not to say that it is."""
    keys = {said.entry.key for said in (*trial.right, *trial.wrong) if said.entry.key}
    answer = answer.replace(trial.question, " ")
    for name in (name for key in sorted(keys) for name in (key, name_of(key)) if " " in name_of(key)):
        answer = whole(name).sub("it", answer)
    return answer


def _citations(entry: Entry) -> list[re.Pattern[str]]:
    ref = (entry.evidence and entry.evidence.ref) or ""
    file = _LINE_NUMBER.sub("", ref).rpartition("/")[2] if "." in ref else ""
    line = ref[ref.rfind(file) :] if file else ""
    names = [
        name for name in (entry.id, ref, line, file) if name and name.lower() not in entry.statement.lower().split()
    ]
    return [
        re.compile(rf"(?:\[|\b(?:id|record):? \"?){re.escape(name)}\b") if _A_WORD.fullmatch(name) else whole(name)
        for name in dict.fromkeys(names)
    ]
