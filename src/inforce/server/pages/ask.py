"""The page on which a person asks as an agent would."""

from starlette.responses import Response

from inforce.core.errors import InforceError
from inforce.server.pages.common import PageRequest


def ask(visit: PageRequest) -> Response:
    question = visit.query.get("q", "").strip()
    try:
        return visit.page("ask", question=question, ruling=visit.memory.ask(question) if question else None)
    except InforceError as error:
        return visit.page("ask", error, question=question, ruling=None)
