"""The notes that a remark repeats though they do not govern."""

from collections.abc import Iterator

from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.retrieval import Hit
from inforce.app.guarding.values import has_a_value
from inforce.core.bearing import Bearing
from inforce.core.entry import Entry
from inforce.core.excusing import is_excused
from inforce.core.finding import Finding
from inforce.core.misstating import Lapse, Standing, standing_in
from inforce.core.resolve import resolve
from inforce.search.lanes import Track
from inforce.search.passages import is_background
from inforce.search.remarks import Remark
from inforce.search.restating import Echo, clash
from inforce.search.restating import odds_of as paraphrase_logit
from inforce.search.terms import terms_of, tokens_of

_NOTE_SIMILARITY, _SOME_WORDS = 0.3, 0.4
_NOTES_READ = 6
_LINKS_FOLLOWED = 1000


def repeated(inquiry: Inquiry, remark: Remark) -> Iterator[Standing]:
    fits = [(paraphrase_logit(echo, inquiry.finder.tools), standing) for echo, standing in echoes(inquiry, remark)]
    if fits and (best := max(fits, key=lambda fit: fit[0]))[0] >= 0:
        yield best[1]


def echoes(inquiry: Inquiry, remark: Remark) -> Iterator[tuple[Echo, Standing]]:
    hits = near_notes(inquiry, remark.text)
    for hit in hits[:_NOTES_READ]:
        standing = standing_in(ruling_on_note(inquiry, hit, hits), hit.entry)
        if standing.lapse:
            others = [
                one.passage for one in hits if one.entry.in_force(inquiry.moment(None)) and one.entry != hit.entry
            ]
            sides = others[:1] if standing.lapse is Lapse.CONFLICT else []
            governing = [standing.governing.statement] if standing.governing and standing.governing.is_claim else sides
            echo = Echo(remark, hit.passage, "" if standing.governing == standing.entry else "".join(governing))
            if echo.span and not _is_excused(echo, standing.lapse):
                yield echo, standing


def near_notes(inquiry: Inquiry, text: str) -> list[Hit]:
    """The best passage of each, the nearest first."""
    finder, said = inquiry.finder, terms_of(text)
    found = [
        (hit.similarity + share, hit)
        for lane in finder.lanes(Track.NOTE, Track.TEXT)
        for hit in finder.hits(lane, [text], tokens_of(text), inquiry.scope.values(), lambda entry: True)
        if not (has_a_value(hit.entry) or inquiry.excludes(hit.entry, inquiry.scope) or is_background(*hit[:2]))
        and ((share := said.share_of(terms_of(hit.passage).words)) >= _SOME_WORDS or hit.similarity >= _NOTE_SIMILARITY)
    ]
    best: dict[str, Hit] = {}
    for _, hit in sorted(found, key=lambda one: (-one[0], one[1].entry.id)):
        best.setdefault(hit.entry.id, hit)
    return list(best.values())


def ruling_on_note(inquiry: Inquiry, hit: Hit, near: list[Hit]) -> Finding:
    """Among the notes that it is linked to, and those `near` it that cannot be true as well."""
    entry, view, as_of = hit.entry, inquiry.judge.view, inquiry.moment(None)
    scope, linked = entry.scope | inquiry.scope, [entry]
    while linked[-1].superseded_by and linked[-1].end <= as_of and len(linked) < _LINKS_FOLLOWED:
        linked += view.entries([linked[-1].superseded_by])
    if keyed := next((one for one in reversed(linked) if one.key), None):
        return inquiry.judge.rule(keyed.key, scope, as_of, inquiry.risk)
    if not entry.in_force(as_of):
        linked += view.entries(entry.supersedes)
    standing = (one for one in near[:_NOTES_READ] if one.entry.in_force(as_of) and one.entry.id != entry.id)
    linked += [one.entry for one in standing if clash(hit.passage, one.passage, inquiry.finder.tools)]

    def differ(one: Entry, other: Entry) -> bool:
        return entry.id in (one.id, other.id) and one.meaning != other.meaning

    pool = {one.id: one for one in linked}.values()
    return resolve(pool, [], inquiry.question(None, scope, as_of), Bearing(differ, {}, frozenset(), frozenset(), ()))


def _is_excused(echo: Echo, lapse: Lapse) -> bool:
    """A denial in the note's own words is no denial of the note."""
    assert echo.span
    remark, lead = echo.remark, len(echo.remark.heading) + 2
    span = (echo.span[0] + lead, echo.span[1] + lead)
    deniable = bool(echo.own_particulars) or not echo.is_negative
    return is_excused(lapse, f"{remark.heading}:\n{remark.text}", [span], 0, remark.after, echo.note, deniable)
