"""`recall`: rank what is near a message, rule on each hit, and keep what the budget holds."""

from functools import partial

from inforce.app.asking.constraints import Constraints
from inforce.app.asking.enforcing import enforced
from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.recall.ranking import Ranking
from inforce.app.recall.selection import Selection
from inforce.app.session import Session
from inforce.app.withholding import without_blocked
from inforce.core.names import is_agent
from inforce.core.recall import Recall, RemainingBudget, checked_budget, opening
from inforce.core.ruling import WORDS_ALONE
from inforce.core.sight import WITHHELD
from inforce.search.phrasing import as_order, sentences_of

_PER_HIT, _MOST_HITS = 333, 100  # A lane gives a hit for so many characters of the budget, up to so many.


def recall(
    session: Session, text: object, budget: object, scope: object, as_of: object, known_at: object, risk: object
) -> Recall:
    answer = partial(_recall, checked_budget(budget))
    found = inquire(session, answer, "text", text, ["embed"], scope=scope, as_of=as_of, known_at=known_at, risk=risk)
    # It is made for a model, whoever asks. An agent's results are all redacted on their way out.
    return found if is_agent(session.actor) else without_blocked(session, found)


def _hidden_rules(inquiry: Inquiry) -> int:
    """How many rules cover the message as an act, and may not be shown to this reader."""
    if (sight := inquiry.judge.view.sight) is None or sight.reader.keys is None:
        return 0
    acts = list(map(as_order, sentences_of(inquiry.text)))
    bars = enforced(inquiry, lambda one: Constraints(one, None, acts).bars(), gates=False)
    return len({bar.entry.id for bar in bars if bar.breached and bar.entry.id.startswith(WITHHELD)})


def _recall(budget: int, inquiry: Inquiry) -> Recall:
    inquiry.finder.breadth = min(max(inquiry.finder.breadth, budget // _PER_HIT), _MOST_HITS)
    ranking, moment = Ranking(inquiry), inquiry.moment(None)
    tools = inquiry.finder.consulted
    notes = (WORDS_ALONE, *filter(None, [tools.trouble])) if tools and not tools.embeds else ()
    selection = Selection(inquiry, ranking, RemainingBudget(budget, opening(moment, budget, notes)))
    shown = selection.fill()
    passages = {id: words for one in shown for id, words in one.passages.items()}
    background = {id: words for one in shown for id, words in one.background.items()}
    omitted = len(selection.omitted - passages.keys()) + _hidden_rules(inquiry)
    rulings = tuple(one.ruling_on(one.subject.finding) for one in shown)
    return Recall(inquiry.text, moment, budget, rulings, passages, background, omitted, notes)
