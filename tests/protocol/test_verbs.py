"""The command line, MCP and HTTP offer each verb as its method defines it."""

import inspect
from functools import cache
from typing import Unpack, get_args, get_origin, get_type_hints

import pytest

from inforce import Memory
from inforce.admin import Admin
from inforce.memory import Policies
from inforce.protocol.help_texts import describe_argument, summary_of
from inforce.server import openapi
from support import interfaces

commands, tools = cache(interfaces.commands), cache(interfaces.tools)
REQUIRED = inspect.Parameter.empty
RENAMED = {
    "import_": "import",
    "may_replace": "may-replace",
    "propose_patterns": "propose-patterns",
    **{f"{verb}_change": f"{verb}-change" for verb in ("approve", "reject", "diff")},
    "create_token": "token create",
    "tokens": "token list",
    "revoke_token": "token revoke",
}
VERBS = {
    prefix + RENAMED.get(name, name): method
    for prefix, holder in (("", Memory), ("policy ", Policies), ("", Admin))
    for name, method in vars(holder).items()
    if inspect.isfunction(method) and not name.startswith("_") and name not in ("close", "acting_as")
}

# Each departure from a method is listed here, so that no other can creep in.
COMMANDS = {"policy current": "policy show"}  # And `impact` is `policy diff --impact`.
OF_THE_TERMINAL = {
    "json",
    "memory",
    "personal",
    "namespace",
    "yes",
    "explain",
    "prompt",
    "watch",
    "embed",
    "type",
    "quote",
    "positional",
}
IN_A_COMMAND = {
    "guard": {"draft": None, "file": None},  # Standard input stands in.
    "govern": {"hits": None},
    "elevate": {"mode": REQUIRED},
    "records": {"named": None},
    "changes": {"since": None, "given": None},  # As an argument or as an option.
    "rulings": {"limit": 20},
    "report": dict.fromkeys("key question action logged scope risk as_of known_at".split()),  # These name the ruling.
    "policy apply": {"policy": None},  # The file that `init` wrote.
    "sync": {"path": None},  # The files that were synced before.
    "export": {"path": None},  # Standard output.
}
LEFT_OUT_OF_A_COMMAND = {"report": {"ruling"}, "load": {"value"}, "sync": {"value"}}
NOT_OVER_HTTP = {"publish", "audit", "release", "backup", "restore", "rebuild", "export", "import"}
LEFT_OUT_OVER_HTTP = {"load": {"encoding", "sheet"}, "report": {"scenario"}, "metrics": {"answerer", "timeout"}}


def defaults_of(method):
    hints, defaults = get_type_hints(method), {}
    for name, parameter in list(inspect.signature(method).parameters.items())[1:]:
        if get_origin(hints[name]) is Unpack:
            defaults |= dict.fromkeys(get_type_hints(get_args(hints[name])[0]))
        elif parameter.kind is parameter.VAR_KEYWORD:  # The fields that fill an import's empty cells.
            defaults |= dict.fromkeys({*defaults_of(Memory.revise), "status"} - {"id"})
        else:
            defaults[name] = None if parameter.kind is parameter.VAR_POSITIONAL else parameter.default
    return defaults


def defaults_in(schema):
    return {name: field.get("default", REQUIRED) for name, field in schema.get("properties", {}).items()}


@pytest.mark.parametrize("verb", sorted(VERBS.keys() - {"policy impact"}))
def test_a_command_has_the_arguments_defaults_and_summary_of_its_method(verb):
    command, method = commands()[COMMANDS.get(verb, verb)], VERBS[verb]
    offered = {parameter.name: REQUIRED if parameter.required else parameter.default for parameter in command.params}
    offered = {name: default for name, default in offered.items() if name not in OF_THE_TERMINAL}
    expected = defaults_of(method) | IN_A_COMMAND.get(verb, {})
    expected = {name: default for name, default in expected.items() if name not in LEFT_OUT_OF_A_COMMAND.get(verb, ())}
    assert offered == expected
    assert command.help.startswith(summary_of(method))
    assert summary_of(method)


@pytest.mark.parametrize("verb", sorted(VERBS.keys() - NOT_OVER_HTTP - {"sync"}))
def test_a_route_has_the_arguments_defaults_and_words_of_its_method(verb):
    described, method = openapi.description(), VERBS[verb]
    operation = described["paths"][f"/v1/{verb.replace(' ', '/').replace('-', '_')}"]["post"]
    name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    schema = described["components"]["schemas"][name]
    expected = {
        name: default for name, default in defaults_of(method).items() if name not in LEFT_OUT_OVER_HTTP.get(verb, ())
    }
    paging = {"limit": None, "cursor": None} if "cursor" in defaults_in(schema) else {}
    assert defaults_in(schema) == expected | paging
    assert all(field["description"] == describe_argument(name, method) for name, field in schema["properties"].items())
    assert operation["description"] == summary_of(method)


@pytest.mark.parametrize(
    "verb", ["recall", "ask", "get", "check", "remember", "propose", "timeline", "changes", "guard"]
)
def test_a_tool_has_the_arguments_of_its_method_with_the_types_and_words_of_its_route(verb):
    tool, of_the_route = tools(live_checks=True)[verb], openapi.description()["components"]["schemas"]
    assert defaults_in(tool.input_schema) == defaults_of(VERBS[verb])
    assert tool.input_schema["properties"].items() <= of_the_route[f"{verb.title()}Arguments"]["properties"].items()
    assert tool.description.startswith(summary_of(VERBS[verb]))
