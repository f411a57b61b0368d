"""The inbox page, and the way from one of its items to the next."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from typing import NamedTuple

import msgspec
from starlette.responses import RedirectResponse, Response

from inforce.core.record import Record
from inforce.features.inbox.details import old_values, selectable_ids
from inforce.features.inbox.rows import InboxFilters, InboxRow, SortKey
from inforce.features.inbox.watch import InboxWatches
from inforce.rules.diff_and_inbox import INBOX_KINDS
from inforce.server.pages.common import PageRequest, View, link
from inforce.server.pages.review import MAX_SELECTED

_PER_PAGE = 30
_MAX_TYPED = 200  # Characters of each filter.
_MAX_SIDES = 20


class InboxPlace(NamedTuple):
    """Where a person is in the inbox. `item` is where the item that she has opened sorts, even once it is gone."""

    filters: InboxFilters = InboxFilters()
    page: int = 1
    item: SortKey | None = None

    @classmethod
    def of(cls, visit: PageRequest) -> "InboxPlace":
        """The place that the address names, or else the first page under the filters that were typed."""
        try:
            return msgspec.msgpack.decode(urlsafe_b64decode(visit.query.get("place", "") + "=="), type=cls)
        except (ValueError, msgspec.DecodeError):
            search, kind, subject, author = (
                visit.query.get(name, "").strip()[:_MAX_TYPED] for name in ("q", "kind", "subject", "author")
            )
            return cls(InboxFilters(search, kind, subject, author, bool(visit.query.get("mine"))))

    def __str__(self) -> str:
        return urlsafe_b64encode(msgspec.msgpack.encode(self)).decode().rstrip("=")


class ShownRow(NamedTuple):
    """A row with the address of its page, if it has one, and with the values that a proposal would replace."""

    row: InboxRow
    address: str | None
    old: list[Record]


def _address_of(row: InboxRow, place: InboxPlace) -> str | None:
    kind, records, here = row.item.kind, row.item.records, str(place._replace(item=row.order))
    if kind == "policy_review":
        return link("/policy", place=here)
    if not records:
        return None
    if kind == "change":
        return link("/change", name=records[0].change, place=here)
    if kind in ("conflict", "contradiction"):
        latest = sorted(records, key=lambda side: side.effective or side.recorded, reverse=True)
        return link("/conflict", id=[side.id for side in latest[:_MAX_SIDES]], place=here)
    if kind == "unchecked":
        return link("/timeline", key=row.item.key, place=here)
    return link("/proposal" if kind == "proposal" else "/record", id=records[0].id, place=here)


class InboxPages:
    def __init__(self) -> None:
        self._watches = InboxWatches()

    def inbox(self, visit: PageRequest) -> Response:
        place, may_approve, policy = InboxPlace.of(visit), not visit.why_not("approve"), visit.policy
        with self._watches.reading(visit.session) as (resolver, listing):
            rows = place.filters.apply(listing.rows, visit.actor, may_approve, policy)
            last_page = max((len(rows) - 1) // _PER_PAGE + 1, 1)
            place = InboxPlace(place.filters, min(max(place.page, 1), last_page))
            skipped = (place.page - 1) * _PER_PAGE
            shown = []
            for row in rows[skipped : skipped + _PER_PAGE]:
                old = old_values(resolver, row.item.records[0].id) if row.item.kind == "proposal" else []
                shown.append(ShownRow(row, _address_of(row, place), old))
            selectable = selectable_ids(resolver.view, rows, visit.actor) if may_approve else []
        kinds = Counter(row.item.kind for row in listing.rows)
        return visit.page(
            "inbox",
            place=place,
            listing=listing,
            shown=shown,
            matching=len(rows),
            skipped=skipped,
            earlier=place._replace(page=place.page - 1) if place.page > 1 else None,
            later=place._replace(page=place.page + 1) if place.page < last_page else None,
            selectable=set(selectable),
            all_selected=selectable[:MAX_SELECTED],
            kinds={kind: kinds[kind] for kind in INBOX_KINDS if kind in kinds or kind == place.filters.kind},
            authors=sorted({place.filters.author}.union(*(row.authors for row in listing.rows)) - {""}),
        )

    def next_item(self, visit: PageRequest) -> Response:
        place, may_approve, policy = InboxPlace.of(visit), not visit.why_not("approve"), visit.policy
        with self._watches.reading(visit.session) as (_, listing):
            rows = place.filters.apply(listing.rows, visit.actor, may_approve, policy)
        for index, row in enumerate(rows):
            follows = place.item is None or row.order > place.item
            if follows and (address := _address_of(row, place._replace(page=index // _PER_PAGE + 1))):
                return RedirectResponse(address, 303)
        return RedirectResponse(link("/", place=str(place._replace(item=None))), 303)


def pages() -> dict[str, View]:
    views = InboxPages()
    return {"/": views.inbox, "/next": views.next_item}
