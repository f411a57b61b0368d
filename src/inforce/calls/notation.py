"""The notation of patterns and of calls: a tool, what it is given, and conditions, as in `Edit(src/**) adding TODO`."""

import re
from typing import NamedTuple

SHELL_TOOLS = ("Bash", "PowerShell", "Monitor")
FILE_TOOLS = tuple("Read Grep Edit MultiEdit NotebookEdit Write Modify Create Delete".split())
OTHER_TOOLS = tuple("SQL WebFetch WebSearch Agent Task Skill Glob".split())
TOOLS = (*SHELL_TOOLS, *FILE_TOOLS, *OTHER_TOOLS)

_TOOL = re.compile(r"mcp__[\w*.{},-]+|[A-Za-z]+")
_LAST_CONDITION = re.compile(r""" (adding|removing|containing|on branch|in) ("[^"]*"|'[^']*'|[^\s()"']+)$""")
_MAX_CONDITIONS, _MAX_CONDITION_LENGTH = 8, 600


class Written(NamedTuple):
    """A pattern or a call, in its parts. `given` is None where the tool has no parentheses."""

    tool: str
    given: str | None
    conditions: tuple[tuple[str, str], ...]


def is_written_call(text: str) -> bool:
    """Whether a text is meant as a command line or a call, and not as an act in words."""
    return bool(re.match(rf"\$ (?!\d)|(?:{'|'.join(TOOLS)})\(|mcp__[\w.-]+(?:\(|$)", text))


def read_notation(text: str) -> Written:
    """Raises `ValueError` with the cause, if the text is not in the notation."""
    text, conditions = text.strip(), list[tuple[str, str]]()
    while len(conditions) < _MAX_CONDITIONS and (
        last := _LAST_CONDITION.search(text, max(0, len(text) - _MAX_CONDITION_LENGTH))
    ):
        conditions.insert(0, (last[1], last[2][1:-1] if last[2][0] in "\"'" else last[2]))
        text = text[: last.start()].rstrip()
    tool = found[0] if (found := _TOOL.match(text)) else ""
    rest = text[len(tool) :]
    if not (tool in TOOLS or tool.startswith("mcp__")):
        raise ValueError(f"must start with one of {', '.join(TOOLS)} or mcp__, as Bash(git push *) does")
    if rest and not (rest.startswith("(") and rest.endswith(")")):
        raise ValueError(
            f"must be {tool}(…), followed only by adding, removing, containing, on branch or in, each with one word "
            "or a quoted text"
        )
    return Written(tool, rest[1:-1].strip() if rest else None, tuple(conditions))


def read_named_arguments(given: str) -> tuple[tuple[str, str], ...]:
    """The pairs of `name:value, name:value`. A value without a name may be that of any argument."""
    parts = re.split(r", +(?=[\w*.-]+:)", given) if given else []
    named = (re.fullmatch(r"(?s)([\w*.-]+):(?!//) *(.*)", part) for part in parts)
    return tuple((pair[1], pair[2]) if pair else ("*", part) for part, pair in zip(parts, named, strict=True))
