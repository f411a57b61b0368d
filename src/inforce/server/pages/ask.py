"""The page on which a person asks as an agent would, and sees what the agent would be given."""

from dataclasses import replace
from datetime import datetime, time
from typing import Any

from starlette.responses import Response

from inforce.agents.mcp.as_given import given_to_agent
from inforce.core.errors import InforceError, InvalidArgument
from inforce.core.names import is_agent
from inforce.core.record import is_redacted
from inforce.core.results import outcome_of
from inforce.core.ruling import Ruling
from inforce.features.ask.ask import ask as rule_on_question
from inforce.features.ask.check_action import check
from inforce.server.pages import fields, ruling_words
from inforce.server.pages.common import Form, PageRequest
from inforce.server.pages.next_steps import next_steps

_DOINGS = {"ask": "Ask a question", "recall": "Gather context", "check": "Check an action"}


def ask(visit: PageRequest) -> Response:
    visit = replace(visit, form=Form(visit.query.multi_items()))
    question, doing = visit.field("q"), visit.field("do") or "ask"
    readers = [reader.name for reader in visit.policy.readers] if "/policy" in dict(visit.tabs) else []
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


def _typed_moment(visit: PageRequest) -> datetime | None:
    """The start of the day that was typed. Today means now, since its start would miss what was approved since."""
    day, zone = fields.typed_day(visit, "day"), visit.policy.zone
    return datetime.combine(day, time(), zone) if day and day != visit.now.astimezone(zone).date() else None


def _differs(own: Ruling, agents: Ruling) -> bool:
    return outcome_of(own) != outcome_of(agents) or bool(agents.record and is_redacted(agents.record))


def _reply(visit: PageRequest, doing: str, question: str) -> dict[str, Any]:
    visit.session.embeddings.models.fetch_meanwhile()
    session, scope, day = visit.session.without_download, fields.typed_scope(visit, "scope"), _typed_moment(visit)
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
        "scope": scope,
        "differs": ruling is not None and _differs(ruling, given.result),
        "steps": [] if ruling is None else next_steps(visit, ruling, question),
        "models": ruling_words.about_models(visit.session),
    }
