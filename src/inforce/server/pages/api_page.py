"""The page of the HTTP API, for developers. It holds nothing of any memory, and so needs no sign-in."""

import json
from typing import Any, NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from inforce.protocol.arguments import argument_types
from inforce.protocol.help_texts import describe_argument, summary_of
from inforce.protocol.verbs import Verb
from inforce.server.openapi import ERROR_DESCRIPTIONS
from inforce.server.pages.common import render_page
from inforce.verbs import VERBS


class ExampleCall(NamedTuple):
    """`reply` has only some of the reply's fields."""

    about: str
    verb: str
    arguments: dict[str, Any]
    reply: dict[str, Any]


_EVIDENCE = {"ref": "minutes.md", "quote": "Rent is EUR 900."}
_EXAMPLE = (
    ExampleCall(
        "A person decides a value.",
        "decide",
        {"key": "example.rent", "value": 900, "unit": "EUR", "evidence": _EVIDENCE},
        {"key": "example.rent", "value": 900, "status": "approved"},
    ),
    ExampleCall(
        "Anyone asks for it in words. The reply's prompt field, left out here, is the text to hand to a model.",
        "ask",
        {"question": "What is the example rent?"},
        {"action": "answer", "value": 900, "unit": "EUR", "record": {"evidence": _EVIDENCE}},
    ),
)


def _group_of(verb: Verb) -> str:
    return "For admins" if verb.who == "admins" else "Write" if verb.writes else "Read"


async def api(_: Request) -> Response:
    index = {name: [verb for verb in VERBS if _group_of(verb) == name] for name in ("Read", "Write", "For admins")}
    verbs = [
        (verb, summary_of(verb.method), {name: describe_argument(name, verb.method) for name in argument_types(verb)})
        for group in index.values()
        for verb in group
    ]
    example = [(call, json.dumps(call.arguments), json.dumps(call.reply, indent=2)) for call in _EXAMPLE]
    return render_page("api", index=index, verbs=verbs, example=example, refusals=ERROR_DESCRIPTIONS)
