"""The pages on which a person looks through the memory: the search and its lists, a document, and the rules."""

from starlette.responses import Response

from inforce.core.content import constraint_force
from inforce.features.browse import documents, subjects, texts
from inforce.features.browse.terms import MAX_WORDS, search_terms
from inforce.features.rules.listing import SELECTIONS, list_rules
from inforce.server.pages import formatted  # noqa: F401  # It registers its filters.
from inforce.server.pages.changes import changes
from inforce.server.pages.common import PageRequest, View
from inforce.server.pages.filters import asked_one_of, asked_page, asked_text
from inforce.server.pages.timeline import timeline
from inforce.service.key_resolver import open_resolver
from inforce.text.tokens import words_of

_PAGE, _PREVIEW, _SECTIONS = 20, 8, 60
_LISTS = {"notes": texts.list_notes, "questions": texts.list_questions, "memberships": texts.list_memberships}


def browse(visit: PageRequest) -> Response:
    if query := asked_text(visit, "q"):
        return _search(visit, query)
    show, number = asked_one_of(visit, "show", [*_LISTS, "documents"]) or "values", asked_page(visit)
    found: object
    with open_resolver(visit.session) as resolver:
        if show == "values":
            found = subjects.find_subjects(resolver, [], number, _PAGE)
        elif show == "documents":
            found = documents.list_documents(resolver, number, _PAGE)
        else:
            found = _LISTS[show](resolver, number, _PAGE)
    return visit.page("subjects", query="", show=show, found=found)


def _search(visit: PageRequest, query: str) -> Response:
    show = asked_one_of(visit, "show", ("values", "texts"))
    page = (asked_page(visit), _PAGE) if show else (1, _PREVIEW)
    with open_resolver(visit.session) as resolver:
        terms = search_terms(resolver, query)
        keys = subjects.find_subjects(resolver, terms, *page) if terms and show != "texts" else None
        hits = texts.find_texts(resolver, terms, *page) if terms and show != "values" else None
    words_used = MAX_WORDS if len(words_of(query)) > MAX_WORDS else None
    return visit.page("search", query=query, show=show, keys=keys, hits=hits, words_used=words_used)


def document(visit: PageRequest) -> Response:
    with open_resolver(visit.session) as resolver:
        whole = documents.read_document(resolver, asked_text(visit, "id"), asked_page(visit), _SECTIONS)
    return visit.page("document", document=whole)


def rules(visit: PageRequest) -> Response:
    query, show = asked_text(visit, "q"), asked_one_of(visit, "show", SELECTIONS)
    with open_resolver(visit.session) as resolver:
        found = list_rules(resolver, query, show, asked_page(visit), _PAGE)
    return visit.page("rules", query=query, show=show, found=found, force_of=constraint_force)


PAGES: dict[str, View] = {
    "/browse": browse,
    "/document": document,
    "/rules": rules,
    "/changes": changes,
    "/timeline": timeline,
}
