"""Parses the patterns of a rule. The language is described in `docs/agents/rules.md`."""

import shlex
from collections.abc import Iterable
from typing import NamedTuple

from inforce.calls.globs import expand_braces
from inforce.calls.notation import FILE_TOOLS, SHELL_TOOLS, read_named_arguments, read_notation
from inforce.calls.programs import Words, canonical, is_setting

MAX_PATTERNS = 100


class Pattern(NamedTuple):
    """A parsed pattern, of which any one of the `alternatives` must match, and one text of each condition.

    An alternative is the words of a command, a path, a statement or an address, or a tool followed by the names and
    values of arguments.
    """

    text: str
    tool: str
    alternatives: tuple[Words, ...]
    conditions: tuple[tuple[str, Words], ...]


class Ban(NamedTuple):
    """Patterns, with the exceptions to them. With `asks`, the rule has a condition that only a person can judge."""

    patterns: tuple[Pattern, ...]
    exceptions: tuple[Pattern, ...] = ()
    asks: bool = False

    @property
    def lines(self) -> Words:
        return tuple(pattern.text for pattern in (*self.patterns, *self.exceptions))


def parse_ban(lines: Iterable[str], asks: bool = False) -> Ban:
    """Raises `ValueError`, with a cause that follows the words "The pattern"."""
    parsed = []
    for line in lines:
        try:
            parsed.append(_parse_pattern(line))
        except ValueError as fault:
            raise ValueError(f"{line[:100]!r} {fault}") from None
    patterns = tuple(pattern for pattern in parsed if not pattern.text.startswith("!"))
    return Ban(patterns, tuple(pattern for pattern in parsed if pattern.text.startswith("!")), asks)


def _parse_pattern(text: str) -> Pattern:
    tool, given, conditions = read_notation(text.removeprefix("!"))
    if given == "":
        raise ValueError(f"has empty parentheses; write {tool} alone for every call")
    for name, value in conditions:
        if name in ("adding", "removing") and (tool not in FILE_TOOLS or tool in ("Read", "Grep", "Delete")):
            raise ValueError(f"has `{name}`, which is for Edit, Write, Modify and Create")
        if name == "containing" and tool in FILE_TOOLS:
            raise ValueError("has `containing`; for the text of a file, write `adding` or `removing`")
        if not value.strip():
            raise ValueError(f"has nothing after `{name}`")
    if tool in SHELL_TOOLS:
        prefix = given and given.endswith(":*") and given[:-2]  # Claude Code's older form.
        alternatives = list(map(_command_words, expand_braces(f"{prefix}{{,:*}} *" if prefix else given or "*")))
    elif tool in FILE_TOOLS:
        alternatives = [(_path(path),) for path in expand_braces(given or "{**,//**}")]
    elif tool in ("SQL", "WebFetch"):
        alternatives = [(" ".join(words.lower().split()),) for words in expand_braces(given or "*")]
        if tool == "WebFetch" and not all("/" in url or url.startswith(("domain:", "*")) for (url,) in alternatives):
            raise ValueError("must name a domain, as WebFetch(domain:example.com) does, or a whole address")
    else:
        calls = (call.partition("(") for call in expand_braces(f"{tool}({given or ''}"))
        alternatives = [
            (_tool_name(name), *(part.lower() for pair in read_named_arguments(arguments) for part in pair))
            for name, _, arguments in calls
        ]
    texts = tuple((name, tuple(expand_braces(" ".join(value.split())))) for name, value in conditions)
    return Pattern(text, tool, tuple(alternatives), texts)


def _command_words(command: str) -> Words:
    try:
        words = shlex.split(command)
    except ValueError:
        raise ValueError("has a quote that is not closed") from None
    if not {"&&", "||", ";"}.isdisjoint(words):
        raise ValueError(
            "has several commands, while each command of a line is matched alone; write a pattern for each"
        )
    if not words or "|" in (words[0], words[-1]):
        raise ValueError("lacks a command")
    if words[-1].endswith("*") and words[-1] not in ("*", "-*") and not words[-1].endswith("/*"):
        words.append("*")  # In Claude Code, `ls*` matches `ls -la`.
    return tuple(words) if is_setting(words[0]) else canonical(words)


def _path(path: str) -> str:
    if not path or ".." in path.split("/") or "\\" in path:
        raise ValueError("must have a path from the project's root, with `/` between its folders and without `..`")
    return path


def _tool_name(name: str) -> str:
    """`mcp__server` stands for all of the server's tools."""
    return f"{name}__*" if name.startswith("mcp__") and name.count("__") == 1 and "*" not in name else name
