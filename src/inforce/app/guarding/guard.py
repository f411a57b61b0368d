"""`guard`: the passages of a draft that give as current what is not in force."""

from collections.abc import Iterator
from dataclasses import replace

from inforce.app.arguments import argument
from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.guarding.gates import settled
from inforce.app.guarding.notes import repeated
from inforce.app.guarding.values import Values
from inforce.app.session import Session
from inforce.core.limiting import is_owned
from inforce.core.limits import QUESTION_BYTES, checked_text
from inforce.core.misstating import REASONS, Misstatement, Standing
from inforce.search.remarks import Remark, remarks_in


def guard(session: Session, draft: object, question: object, scope: object, as_of: object) -> tuple[Misstatement, ...]:
    asked = None if question is None else argument("question", lambda: checked_text(question, QUESTION_BYTES))
    if isinstance(draft, str) and not draft.strip():
        return ()

    def answer(inquiry: Inquiry) -> tuple[Misstatement, ...]:
        return misstatements(inquiry, list(stated_in(inquiry, asked, agreeing=False)))

    return inquire(session, answer, "draft", draft, scope=scope, as_of=as_of)


def stated_in(inquiry: Inquiry, question: str | None, agreeing: bool) -> Iterator[tuple[Remark, Standing]]:
    """The records that the inquiry's text states. With `agreeing`, also the values that are in force."""
    values = Values(inquiry)
    for remark in remarks_in(inquiry.text, question):
        own = replace(inquiry, text=" ".join([*remark.context, remark.text]))
        found = [*values.stated(remark, agreeing), *repeated(own, remark)]
        gated = {one.governing.id for one in found if one.governing}
        gates = [one for one in settled(own, remark) if one.entry.id not in gated]
        if any(one.entry.hint for one in gates):
            standing = (one.entry for one in values.stated(remark, True) if not one.lapse)
            if any(is_owned(claim, inquiry.judge.vantage.policy) for claim in standing):
                gates = [one for one in gates if not one.entry.hint]
        found += gates
        yield from ((remark, one) for one in found)


def misstatements(inquiry: Inquiry, stated: list[tuple[Remark, Standing]]) -> tuple[Misstatement, ...]:
    now = inquiry.judge.vantage.now
    found = {
        (remark.start, entry.id): Misstatement(
            remark.passage,
            remark.start,
            lapse,
            REASONS[lapse],
            entry.as_record(now),
            governing.as_record(now) if governing else None,
        )
        for remark, (entry, lapse, governing) in stated
        if lapse
    }
    return tuple(found.values())
