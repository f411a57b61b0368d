"""The pages that only show: a subject's timeline, a question's ruling, the policy, and the API."""

from itertools import groupby

from starlette.requests import Request
from starlette.responses import Response

from inforce.app import browse
from inforce.app.arguments import argument
from inforce.app.preview import setting_changes
from inforce.core.errors import InforceError
from inforce.core.moments import instant
from inforce.core.record import Record
from inforce.core.scope import where_of
from inforce.intake.policy_file import read_policy
from inforce.present.as_toml import as_toml
from inforce.server.openapi import REFUSALS
from inforce.server.pages.frame import Visit, rendered
from inforce.server.pages.picture import Picture
from inforce.wire.arguments import types_of
from inforce.wire.glossary import meaning_of, summary_of
from inforce.wire.verbs import VERBS

_SCOPES, _OF_A_SCOPE, _SUBJECTS, _VERSIONS = 40, 20, 200, 50


def timeline(visit: Visit) -> Response:
    key, on, session = visit.query.get("key", "").strip(), visit.query.get("on") or None, visit.caller.session
    if not (key and (records := visit.memory.timeline(key))):
        subjects = browse.subjects_containing(session, key)
        return visit.page("subjects", key=key, subjects=subjects[:_SUBJECTS], total=len(subjects))
    now, zone = session.time(), visit.policy.zone
    today = now.astimezone(zone).date().isoformat()
    moment = None if on in (None, today) else argument("date", lambda: instant(on, zone))

    def place(record: Record) -> tuple[int, list[tuple[str, str]]]:
        return len(record.scope), sorted(visit.policy.respelled(where_of(record.scope)))

    scopes = [list(same) for _, same in groupby(sorted(records, key=place), place)]
    lanes = [
        (same[-1].scope, visit.memory.get(key, scope=same[-1].scope, as_of=moment), same[-_OF_A_SCOPE:])
        for same in scopes[:_SCOPES]
    ]
    shown = [record for *_, same in lanes for record in same]
    picture, day = Picture(shown, now, moment or now), (moment or now).astimezone(zone).date().isoformat()
    return visit.page("timeline", key=key, day=day, lanes=lanes, picture=picture, left_out=len(records) - len(shown))


def ask(visit: Visit) -> Response:
    question = visit.query.get("q", "").strip()
    try:
        return visit.page("ask", question=question, ruling=visit.memory.ask(question) if question else None)
    except InforceError as error:
        return visit.page("ask", error, question=question, ruling=None)


def policy(visit: Visit) -> Response:
    versions = visit.memory.policy.versions()[-_VERSIONS - 1 :]
    policies = [read_policy(version.settings) for version in versions]
    changes = [(), *map(setting_changes, policies, policies[1:])]
    history = list(zip(versions, changes, strict=True))[-_VERSIONS:][::-1]
    return visit.page("policy", history=history, toml=as_toml(versions[-1]).partition("\n")[2])


async def api(_: Request) -> Response:
    verbs = [
        (verb, summary_of(verb.method), {name: meaning_of(name, verb.method) for name in types_of(verb)})
        for verb in VERBS
    ]
    return rendered("api", verbs=verbs, refusals=REFUSALS)
