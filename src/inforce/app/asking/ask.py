"""`ask`: from a question in words to what it is about, and so to a ruling."""

from inforce.app.asking.answer import Answering
from inforce.app.asking.check import on_named_keys
from inforce.app.asking.constraints import Constraints
from inforce.app.asking.enforcing import enforced
from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.asking.keys import Keys
from inforce.app.asking.leads import Lead, Tier, counted
from inforce.app.asking.periods import in_key_or_scope
from inforce.app.asking.statements import Statements
from inforce.app.query import logged
from inforce.app.session import Session
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE
from inforce.search.lanes import Track
from inforce.search.phrasing import Form, Phrasing, phrasing_of
from inforce.search.timing import Timing, read_timing
from inforce.search.words import stems_of


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    def answer(inquiry: Inquiry) -> Ruling:
        return logged(session, inquiry.judge, known_at, inquiry.call("ask"), _ask(inquiry))

    return inquire(session, answer, "question", question, scope=scope, as_of=as_of, known_at=known_at, risk=risk)


def _ask(inquiry: Inquiry) -> Ruling:
    asked, vantage = _phrasing(inquiry), inquiry.judge.vantage
    if inquiry.finder.lanes(Track.CONSTRAINT):  # They are searched by meaning, whatever the words settle.
        inquiry.finder.begin_embedding(asked.text)
    timing = (
        Timing(asked.focus) if asked.form is Form.ACT else read_timing(asked.focus, vantage.now, vantage.policy.zone)
    )
    if inquiry.as_of:
        timing = Timing(timing.rest, inquiry.as_of)
    found = _leads(inquiry, asked, timing)
    leads = counted(found)
    timing = leads[0].timing if leads else timing
    bars = enforced(inquiry, lambda one: Constraints.on_asking(one, asked, timing.as_of).bars(), gates=bool(leads))
    if asked.form is Form.ACT:
        bars += on_named_keys(lead for lead in found if lead.named)
    if any(lead.finding.record and lead.finding.action in RELIABLE for lead in leads if lead.tier < Tier.HINT):
        bars = [bar for bar in bars if not bar.faint]
    return Answering(inquiry, asked, timing, found, bars).ruling(leads)


def _phrasing(inquiry: Inquiry) -> Phrasing:
    """ "Refund window in the EU" is no order if the memory has a settled refund window."""
    asked = phrasing_of(inquiry.text)
    if asked.form is Form.ACT and asked.act == asked.text and len(opening := stems_of(asked.act[:100])[:2]) == 2:
        named = (lead for lead in Keys(inquiry, asked, Timing(asked.focus)).named() if lead.tier is Tier.SOLID)
        if any(lead.match.whole and stems_of(lead.subject or "")[:2] == opening for lead in named):
            return Phrasing(asked.text, asked.focus, Form.TOPIC)
    return asked


def _leads(inquiry: Inquiry, asked: Phrasing, timing: Timing) -> list[Lead]:
    keys = Keys(inquiry, asked, timing)
    found = [*in_key_or_scope(keys), *keys.named()]
    if any(lead.settles_the_subject for lead in found):
        return [*found, *Statements(inquiry, asked, timing, beside_a_key=True).leads(Track.NOTE)]
    statements = list(Statements(inquiry, asked, timing).leads(Track.NOTE, Track.TEXT))
    read = {lead.subject: lead for lead in keys.read(any(lead.stands for lead in statements))}
    by_key = [*(lead for lead in found if lead.sure or lead.subject not in read), *read.values()]
    # A title that only resembles the question says nothing of whether its document answers.
    return [*(lead for lead in by_key if (lead.named and lead.sure) or not lead.is_document), *statements]
