"""`ask`: from a question in words to what it is about, and so to a ruling."""

import re
from dataclasses import replace

from inforce.app.asking.answer import Answering
from inforce.app.asking.check import on_named_keys
from inforce.app.asking.constraints import Bar, Constraints
from inforce.app.asking.corrections import in_one_role, on_the_note
from inforce.app.asking.enforcing import enforced
from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.asking.keys import Keys
from inforce.app.asking.leads import Lead, Tier, counted
from inforce.app.asking.message import Attempt, Message
from inforce.app.asking.neighbours import told_apart
from inforce.app.asking.periods import in_key_or_scope
from inforce.app.asking.scoping import scoping_of
from inforce.app.asking.statements import Statements
from inforce.app.blocking import Blocks
from inforce.app.query import logged
from inforce.app.recall.context import with_context
from inforce.app.session import Session
from inforce.core.redaction import as_blocked
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE, Action, Kind
from inforce.search.lanes import Track
from inforce.search.passages import name_of
from inforce.search.phrasing import Form, Phrasing
from inforce.search.secrets import subject_of
from inforce.search.timing import Timing


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    def answer(inquiry: Inquiry) -> Ruling:
        ruling = with_context(session, inquiry, _kept_secret(Blocks(inquiry.judge, session.meaning), _ask(inquiry)))
        return logged(session, inquiry.judge, known_at, inquiry.call("ask"), ruling)

    return inquire(session, answer, "question", question, scope=scope, as_of=as_of, known_at=known_at, risk=risk)


def _kept_secret(blocks: Blocks, ruling: Ruling) -> Ruling:
    """Where `get` blocks a value, a note that repeats it is no answer either, whoever asks."""

    def repeats(one: Ruling) -> bool:
        given = [one.record] if one.record else one.conflicts
        passage = one.reading and one.reading.passage
        texts = (passage or record.text for record in given if record.kind is Kind.CLAIM and record.value is None)
        return one.action is not Action.BLOCK and any(map(blocks.repeats_a_secret, texts))

    if repeats(ruling):
        return as_blocked(replace(ruling, related=()), ())
    return replace(ruling, related=tuple(one for one in ruling.related if not repeats(one)))


def _ask(inquiry: Inquiry) -> Ruling:
    message = Message(inquiry)
    if inquiry.finder.lanes(Track.CONSTRAINT):  # They are searched by meaning, whatever the words settle.
        inquiry.finder.begin_embedding(message.as_written.text)
    attempt, found = _read(message)
    asked, leads = attempt.asked, counted(found)
    timing = leads[0].timing if leads else attempt.dating.timing
    scoping = scoping_of(inquiry, asked.focus, leads[0] if leads else None, timing.as_of)
    # What was left out of the question may still ask for what a constraint forbids.
    bars = [
        bar
        for phrasing in dict.fromkeys([message.as_written, asked])
        for bar in _bars(replace(inquiry, scope=scoping.added | inquiry.scope), phrasing, timing, leads)
    ]
    if leads and asked.form is not Form.ACT:
        bars += _against_its_name(inquiry, leads[0], timing)
    if Form.ACT in (asked.form, message.as_written.form):
        bars += on_named_keys(lead for lead in found if lead.named)
    if asked.form is not Form.ACT:
        leaning, doubts = on_the_note(inquiry, asked, found)
        found, bars = in_one_role([*found, *leaning], [*bars, *doubts])
        leads = counted(found)
    if any(lead.finding.record and lead.finding.action in RELIABLE for lead in leads if lead.tier < Tier.HINT):
        bars = [bar for bar in bars if not bar.faint]
    return Answering(inquiry, attempt, timing, scoping, found, bars).ruling(leads)


def _read(message: Message) -> tuple[Attempt, list[Lead]]:
    """The first reading that finds its subject. Failing that, the first that is no mere guess, with what it found."""
    tried = []
    for attempt in message.attempts():
        found = _leads(message.inquiry, attempt.asked, attempt.dating.timing)
        if attempt.accepts(counted(found)) or (attempt.dating.timing.unclear and not attempt.dating.tentative):
            return attempt, found
        tried.append((attempt, found))
    attempt, found = min(tried, key=lambda one: (one[0].dating.tentative, len(one[0].doubts)))
    if attempt.after_another and counted(found):
        attempt = attempt._replace(doubts=(*attempt.doubts, "the last question may only follow up on the one before"))
    return attempt, found


def _bars(inquiry: Inquiry, asked: Phrasing, timing: Timing, leads: list[Lead]) -> list[Bar]:
    return enforced(inquiry, lambda one: Constraints.on_asking(one, asked, timing.as_of).bars(), gates=bool(leads))


def _against_its_name(inquiry: Inquiry, lead: Lead, timing: Timing) -> list[Bar]:
    """What may not be disclosed when it is asked for by name may not be disclosed in other words either."""
    blocking = any(lane.endswith(Action.BLOCK) for lane in inquiry.finder.lanes(Track.CONSTRAINT))
    name = f"the {name_of(lead.key)}" if lead.key and lead.is_value else subject_of(lead.passage or "")
    if not (blocking and name) or (lead.named and lead.sure):
        return []
    question = f"What is {re.sub('^(The|Our|An?) ', 'the ', name)}?"
    by_name = replace(inquiry, text=question, scope=inquiry.scope_of(lead.match))
    bars = _bars(by_name, Phrasing(question, question, Form.DETAIL), timing, [lead])
    return [bar for bar in bars if bar.breached]


def _leads(inquiry: Inquiry, asked: Phrasing, timing: Timing) -> list[Lead]:
    keys = Keys(inquiry, asked, timing)
    found = [*in_key_or_scope(keys), *keys.named()]
    if any(lead.settles_the_subject for lead in found):
        return [*found, *Statements(inquiry, asked, timing, beside_a_key=True).leads(Track.NOTE)]
    statements = list(Statements(inquiry, asked, timing).leads(Track.NOTE, Track.TEXT))
    read = {lead.subject: lead for lead in keys.read(any(lead.stands for lead in statements))}
    by_key = [*(lead for lead in found if lead.sure or lead.subject not in read), *read.values()]
    # A title that only resembles the question says nothing of whether its document answers.
    by_key = [lead for lead in by_key if (lead.named and lead.sure) or not lead.is_document]
    return told_apart([*by_key, *statements], timing.rest)
