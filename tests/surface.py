"""The public surface as text. `python tests/surface.py` writes it to `surface.txt`, which `test_surface.py` holds."""

import dataclasses
import enum
import importlib
import inspect
import json
import re
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from types import NoneType, UnionType
from typing import Literal, Self, Union, Unpack, get_args, get_origin, get_type_hints

from inforce import Diff, Memory, Ruling
from inforce.admin import Admin
from inforce.core.value import as_json
from inforce.evaluate.runner import Results
from inforce.server import openapi
from inforce.server.app import application
from inforce.server.auth import Authenticator
from inforce.server.settings import ServerSettings
from support import interfaces

SNAPSHOT = Path(__file__).with_name("surface.txt")
PREFACE = """\
# What every later release must keep. A line that is gone or changed breaks that promise, and so does a new argument
# that is required. After any other addition, run `python tests/surface.py`. A number is an argument's position.
"""
MODULES = ["inforce", *(f"inforce.agents.{name}" for name in ("anthropic", "langchain", "langgraph", "llm"))]
IMPORTED_LATE = {cls.__name__: cls for cls in (Admin, Diff, Results, Ruling)}
PROSE = {"reason", "reasons", "missing", "would_change", "notes"}  # Their wording may change.


def surface():
    """The members of each heading."""
    with TemporaryDirectory() as folder, Memory.open(folder, actor="cfo", clock=_clock, models=False) as memory:
        return Python().headings | _commands() | _tools() | _routes(memory) | _rulings(memory)


def as_text(headings):
    blocks = (
        "".join([f"{heading}\n", *(f"    {member}\n" for member in members)]) for heading, members in headings.items()
    )
    return PREFACE + "".join(blocks)


def from_text(text):
    blocks = re.findall(r"^([^#\s].*)\n((?:    .*\n)*)", text, re.MULTILINE)
    return {heading: [line.strip() for line in members.splitlines()] for heading, members in blocks}


def differences(promised, found):
    """What breaks the promise, and what only adds to it."""
    broken = [f"gone or changed: {line}" for line in _lines_not_in(found, promised)]
    new = _lines_not_in(promised, found)
    required = [line for line in new if line.endswith(", required") and line.partition("  >  ")[0] in promised]
    return broken + [f"newly required: {line}" for line in required], [line for line in new if line not in required]


def _lines_not_in(others, headings):
    missing = [heading for heading in headings if heading not in others]
    shared = (heading for heading in headings if heading in others)
    return missing + [
        f"{heading}  >  {member}" for heading in shared for member in headings[heading] if member not in others[heading]
    ]


class Python:
    """The exported names, and every class of inforce's that their arguments and results lead to."""

    def __init__(self):
        self.headings, self._met = {}, []
        for module in map(importlib.import_module, MODULES):
            self.headings[f"python module {module.__name__}"] = sorted(module.__all__)
            self._met += [getattr(module, name) for name in sorted(module.__all__)]
        for definition in self._met:  # It grows meanwhile.
            self._class(definition) if inspect.isclass(definition) else self._function(definition.__name__, definition)

    def _class(self, cls):
        name, own = cls.__name__, vars(cls)
        bases = [base.__name__ for base in cls.__bases__ if base is not object]
        members = self.headings[f"python class {name}" + (f"({', '.join(bases)})" if bases else "")] = []
        if issubclass(cls, enum.Enum):
            members += [f"{member.name} = {member.value}" for member in cls]
            return
        for field, hint in self._hints(cls).items():
            if field in inspect.get_annotations(cls) and not field.startswith("_"):
                members.append(f"{field}: {self._spelled(hint)}")
        if ".agents." in cls.__module__ and not dataclasses.is_dataclass(cls):  # Its methods are its framework's.
            own = {"__init__": own["__init__"]} if "__init__" in own else {}
        else:
            own = {key: attribute for key, attribute in own.items() if key[0] != "_"}
        for key, attribute in own.items():
            if isinstance(attribute, property):
                members.append(f"{key}: {self._spelled(self._hints(attribute.fget)['return'])}")
            elif inspect.isfunction(function := getattr(attribute, "__func__", attribute)):
                self._function(f"{name}.{key}", function)

    def _function(self, name, function):
        hints, members = self._hints(function), []
        parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.name not in ("self", "cls")
        ]
        for place, parameter in enumerate(parameters, 1):
            if get_origin(hint := hints[parameter.name]) is Unpack:
                members += [f"{key}: {self._spelled(kind)}" for key, kind in get_type_hints(*get_args(hint)).items()]
                continue
            mark = {
                parameter.POSITIONAL_OR_KEYWORD: f"{place}. ",
                parameter.VAR_POSITIONAL: "*",
                parameter.VAR_KEYWORD: "**",
            }
            required = "" if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD) else ", required"
            default = required if parameter.default is parameter.empty else f" = {parameter.default!r}"
            members.append(f"{mark.get(parameter.kind, '')}{parameter.name}: {self._spelled(hint)}{default}")
        self.headings[f"python {name}() -> {self._spelled(hints['return'])}"] = members

    def _hints(self, annotated):
        if inspect.isclass(annotated) and not dataclasses.is_dataclass(annotated):
            return inspect.get_annotations(annotated, locals=IMPORTED_LATE, eval_str=True)
        return get_type_hints(annotated, localns=IMPORTED_LATE)

    def _spelled(self, hint):
        """The same on every version of Python, and wherever a class is moved to."""
        origin, parts = get_origin(hint), get_args(hint)
        if isinstance(hint, list):
            return f"[{', '.join(map(self._spelled, hint))}]"
        if origin in (Union, UnionType):
            return " | ".join(sorted(map(self._spelled, parts), key=lambda part: (part == "None", part.lower())))
        if origin:
            return f"{origin.__name__}[{', '.join(map(repr if origin is Literal else self._spelled, parts))}]"
        if getattr(hint, "__module__", "").startswith("inforce.") and hint not in self._met:
            self._met.append(hint)
        return {NoneType: "None", ...: "...", Self: "Self"}.get(hint) or hint.__name__


def _commands():
    def spelled(parameter, place):
        if parameter.param_type_name == "argument":
            named = f"{place}. {parameter.metavar}"
        else:
            named = "/".join([*parameter.opts, *parameter.secondary_opts]) + " VALUE" * (not parameter.is_flag)
            named += ", repeatable" * parameter.multiple
        unset = parameter.default is None or parameter.default is False
        return named + (", required" if parameter.required else "" if unset else f" = {parameter.default}")

    def members(command):
        arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
        options = sorted(spelled(parameter, None) for parameter in command.params if parameter not in arguments)
        return [spelled(parameter, place) for place, parameter in enumerate(arguments, 1)] + options

    return {
        f"command inforce {words}".strip(): members(command) for words, command in sorted(interfaces.commands().items())
    }


def _json_type(schema):
    if "$ref" in schema:
        return "object"
    return " | ".join(sorted({*map(_json_type, schema["anyOf"])})) if "anyOf" in schema else schema.get("type", "any")


def _arguments(schema):
    def spelled(name, field):
        default = "" if field.get("default") is None else f" = {json.dumps(field['default'])}"
        return f"{name}: {_json_type(field)}{', required' if name in schema['required'] else default}"

    return [spelled(name, field) for name, field in schema["properties"].items()]


def _tools():
    return {
        f"mcp tool {name}{', read-only' * tool.annotations.read_only_hint}": _arguments(tool.input_schema)
        for name, tool in interfaces.tools().items()
    } | {f"mcp resource {uri}": [] for uri in interfaces.resources()}


def _routes(memory):
    described, headings = openapi.description(), {}
    schemas = described["components"]["schemas"]
    for route in application(Authenticator(memory._session, ServerSettings(), confined=True))._app.routes:
        if operation := described["paths"].get(route.path):
            schema = operation["post"]["requestBody"]["content"]["application/json"]["schema"]
            headings[f"http POST {route.path}"] = _arguments(schemas[schema["$ref"].rpartition("/")[2]])
        elif route.path == "/mcp":
            headings["http POST /mcp"] = []
        elif "GET" in getattr(route, "methods", ()):  # The review page's forms are its own affair.
            headings[f"http GET {route.path}"] = []
    return headings | {"http problem": list(schemas["Problem"]["properties"])}


def _clock():
    return datetime(2026, 3, 1, 9, tzinfo=UTC)


def _rulings(memory):
    cited = {"unit": "USD", "scope": {"market": "DE"}, "evidence": {"ref": "minutes", "quote": "Agreed."}}
    memory.decide("launch.price", 5000, id="old", effective="2026-01-01", **cited)
    memory.decide("launch.price", "4999.50", id="new", effective="2026-02-01", **cited)
    memory.propose("launch.price", 3000, id="cut", **cited)
    rulings = {"answers": memory.ask("What is the launch price in DE?"), "abstains": memory.get("launch.price")}
    read = {name: json.loads(as_json(ruling), parse_float=_Digits) for name, ruling in rulings.items()}
    return {f"json of a ruling that {name}": list(_leaves("", ruling)) for name, ruling in read.items()}


class _Digits(str):
    """A JSON number, as it was written."""


def _leaves(path, part):
    if isinstance(part, dict) and "superseded_by" in part and path != ".record":
        yield f"{path}: the record {part['id']}"
    elif path.rpartition(".")[2] in PROSE and path != ".abstention.reason" and part is not None:
        yield f"{path}: {'a list of sentences' if isinstance(part, list) else 'a sentence'}"
    elif part and isinstance(part, dict | list):
        for name, value in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _leaves(f"{path}.{name}", value)
    else:
        yield f"{path}: {part if isinstance(part, _Digits) else json.dumps(part)}"


if __name__ == "__main__":
    SNAPSHOT.write_text(as_text(surface()), encoding="utf-8")
