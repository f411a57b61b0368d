"""The page of what has changed since a day, and of what is scheduled."""

from datetime import datetime, time, timedelta

from starlette.responses import Response

from inforce.core.errors import InvalidArgument
from inforce.core.time import FOREVER, TICK
from inforce.features.changes.feed import ChangeFeed
from inforce.server.pages.common import PageRequest
from inforce.server.pages.filters import asked_day, asked_page
from inforce.service.key_resolver import open_resolver

_DEFAULT_PERIOD = timedelta(days=30)


def changes(visit: PageRequest) -> Response:
    zone, is_ahead = visit.policy.zone, visit.query.get("show") == "scheduled"
    since, error = asked_day(visit, "since")
    if since and since > visit.now:
        since, error = None, InvalidArgument("That day is still to come. For what lies ahead, see “Scheduled”.")
    since = since or datetime.combine(visit.now.astimezone(zone).date() - _DEFAULT_PERIOD, time(), zone)
    context = {"since": since, "since_day": since.astimezone(zone).date().isoformat(), "is_ahead": is_ahead}
    with open_resolver(visit.session) as resolver:
        now = resolver.snapshot.now
        feed = ChangeFeed(resolver, now + TICK, FOREVER - TICK) if is_ahead else ChangeFeed(resolver, since, now)
        if at := _asked_moment(visit, "at"):
            template, found = "changes_at", dict[str, object](at=at, found=feed.at(at, asked_page(visit)))
        else:
            moments, following = feed.page(_asked_moment(visit, "from"), latest_first=not is_ahead)
            template, found = "changes", {"moments": moments, "following": following}
    return visit.page(template, error, **context, **found)


def _asked_moment(visit: PageRequest, name: str) -> datetime | None:
    """A moment as the page's own links give it."""
    try:
        moment = datetime.fromisoformat(visit.query.get(name, ""))
    except ValueError:
        return None
    return moment if moment.utcoffset() == timedelta() and 1 < moment.year < 9999 else None
