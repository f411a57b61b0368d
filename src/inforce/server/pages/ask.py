"""The page on which a person asks as an agent would, and sees what the agent would be given."""

from dataclasses import replace
from typing import Any

from starlette.responses import Response

from inforce.agents.mcp.as_given import given_to_agent
from inforce.core.errors import InforceError, InvalidArgument
from inforce.core.names import is_agent
from inforce.core.results import outcome_of
from inforce.features.ask.ask import ask as rule_on_question
from inforce.features.ask.check_action import check
from inforce.server.pages import fields, ruling_words
from inforce.server.pages.common import Form, PageRequest
from inforce.server.pages.next_steps import next_steps

_DOINGS = {"ask": "Ask a question", "recall": "Gather context", "check": "Check an action"}


def ask(visit: PageRequest) -> Response:
    visit = replace(visit, form=Form(visit.query.multi_items()))
    question, doing = visit.field("q"), visit.field("do") or "ask"
    sees_policy = not (visit.session.bound or visit.policy.reader(visit.actor))
    readers = [reader.name for reader in visit.policy.readers if sees_policy]
    agents = [name for name in readers if is_agent(name) or "*" in name or "?" in name]
    context: dict[str, Any] = {
        "question": question,
        "doing": doing,
        "doings": _DOINGS,
        "agents": agents,
        "words": ruling_words,
    }
    try:
        if doing not in _DOINGS:
            raise InvalidArgument("You can ask a question, gather context or check an action.")
        return visit.page("ask", **context, **(_reply(visit, doing, question) if question else {"given": None}))
    except InforceError as error:
        return visit.page("ask", error, **context, given=None)


def _reply(visit: PageRequest, doing: str, question: str) -> dict[str, Any]:
    visit.session.embeddings.models.fetch_meanwhile()
    session, scope, day = visit.session.without_download, fields.typed_scope(visit, "scope"), None
    if (typed := fields.typed_day(visit, "day")) != visit.now.astimezone(visit.policy.zone).date():
        day = typed  # Today's date would mean its midnight, and miss what was approved since.
    options = {"scope": scope} if doing == "check" else {"scope": scope, "as_of": day}
    given = given_to_agent(session, visit.field("agent"), doing, question, options)
    ruling = None
    if doing == "ask":
        ruling = rule_on_question(session, question, scope, day, None, None)
    elif doing == "check":
        ruling = check(session, question, scope, None)
    return {
        "given": given,
        "ruling": ruling,
        "day": day,
        "differs": ruling is not None and outcome_of(ruling) != outcome_of(given.result),
        "steps": [] if ruling is None else next_steps(visit, ruling, question),
        "models": ruling_words.about_models(visit.session),
    }
