"""`recall`: rank what is near a message, rule on each hit, and keep what the budget holds."""

from functools import partial

from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.recall.ranking import Ranking
from inforce.app.recall.selection import Selection
from inforce.app.session import Session
from inforce.core.recall import Recall, checked_budget
from inforce.core.ruling import WORDS_ALONE
from inforce.search.queries import queries_of


def recall(
    session: Session, text: object, budget: object, scope: object, as_of: object, known_at: object, risk: object
) -> Recall:
    answer = partial(recalled, budget=checked_budget(budget))
    return inquire(session, answer, "text", text, ["embed"], scope=scope, as_of=as_of, known_at=known_at, risk=risk)


def recalled(inquiry: Inquiry, budget: int) -> Recall:
    ranking = Ranking(inquiry, queries_of(inquiry.text))
    ranking.search()
    tools = inquiry.finder.tools
    notes = () if tools.embeds else (WORDS_ALONE, *filter(None, [tools.trouble]))
    selection = Selection(inquiry, ranking, budget, notes)
    selection.fill()
    return selection.result()
