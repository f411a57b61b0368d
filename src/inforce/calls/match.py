"""Finds the pattern of a rule that a call's steps match."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from inforce.calls.globs import is_outside, literal_folder, path_matches, text_contains, word_matches
from inforce.calls.match_command import runs_command
from inforce.calls.notation import FILE_TOOLS, SHELL_TOOLS
from inforce.calls.patterns import Ban, Pattern
from inforce.calls.programs import Words
from inforce.calls.steps import CallStep, FileUse

_EFFECTS = {
    **dict.fromkeys(["Read", "Grep"], ("read",)),
    "Modify": ("modify", "write"),
    "Create": ("create", "write"),
    "Delete": ("delete",),
}
_ANY_WRITE = ("modify", "create", "write")


class Breach(NamedTuple):
    """The pattern that matched, and whether a person is to be asked."""

    pattern: str
    asks: bool


def find_breach(bans: Iterable[Ban], steps: Sequence[CallStep], paths: Sequence[str] = ()) -> Breach | None:
    """The first pattern that matches with no exception. A rule with `paths` holds only under those globs."""
    folders = [literal_folder(glob) for glob in paths]
    for ban in sorted(bans, key=lambda ban: ban.asks):
        for pattern in ban.patterns:
            for step in steps:
                for file in step.files if pattern.tool in FILE_TOOLS else [None]:
                    if (
                        _matches(pattern, step, file, folders)
                        and (not paths or _lies_under(step, file, paths, folders))
                        and not any(_matches(exception, step, file, folders) for exception in ban.exceptions)
                    ):
                        return Breach(pattern.text, ban.asks)
    return None


def _lies_under(step: CallStep, file: FileUse | None, paths: Sequence[str], folders: Sequence[str]) -> bool:
    if file:
        return any(path_matches(name, glob, file.with_contents) for name in file.names for glob in paths)
    return any(path_matches(step.folder, f"/{folder}") for folder in folders)


def _matches(pattern: Pattern, step: CallStep, file: FileUse | None, folders: Sequence[str]) -> bool:
    tool, alternatives = pattern.tool, pattern.alternatives
    if tool in SHELL_TOOLS:
        fits = bool(step.commands) and any(runs_command(step, words) for words in alternatives)
    elif tool in FILE_TOOLS:
        fits = (
            file is not None
            and file.effect in _EFFECTS.get(tool, _ANY_WRITE)
            and any(
                _is_file(file, glob, folders, step.ignores_case, pattern.text[0] != "!") for (glob,) in alternatives
            )
        )
    elif tool == "SQL":
        fits = any(_is_statement(statement, words) for statement in step.statements for (words,) in alternatives)
    elif tool == "WebFetch":
        fits = any(_is_address(url.lower(), address) for url in step.urls for (address,) in alternatives)
    else:
        fits = any(_is_tool_call(step, words) for words in alternatives)
    return fits and all(_holds(name, texts, step, file) for name, texts in pattern.conditions)


def _is_file(file: FileUse, glob: str, folders: Sequence[str], ignores_case: bool, widely: bool) -> bool:
    """An exception is not read `widely`: allowing one file must not allow all that a call takes along with it."""
    names = list(file.names)
    # The rule of a nested file names paths from that file's folder.
    for folder in filter(None, folders):
        names += [name.removeprefix(f"{folder}/") for name in file.names if name.startswith(f"{folder}/")]
    if file.effect == "read" and "/" not in glob and glob != "**" and is_outside(names[0]):
        names.append(names[0].rpartition("/")[2])  # A secret is one wherever it lies.
    if ignores_case:
        names, glob = [name.lower() for name in names], glob.lower()
    return any(path_matches(name, glob, widely and file.with_contents, widely) for name in names)


def _is_statement(statement: str, pattern: str) -> bool:
    return word_matches(statement, pattern) or word_matches(f"{statement} ", pattern)


def _is_address(url: str, pattern: str) -> bool:
    address = url.partition("://")[2] or url
    if not pattern.startswith("domain:"):
        return word_matches(address, pattern.partition("://")[2] or pattern)
    host = re.split(r"[/?#\\]", address, maxsplit=1)[0].rpartition("@")[2].partition(":")[0].rstrip(".")
    return word_matches(host, pattern.removeprefix("domain:").strip())


def _is_tool_call(step: CallStep, pattern: Words) -> bool:
    return word_matches(step.tool, pattern[0]) and all(
        any(word_matches(name.lower(), wanted) and _is_value(value, fitting) for name, value in step.arguments)
        for wanted, fitting in zip(pattern[1::2], pattern[2::2], strict=True)
    )


def _is_value(value: str, pattern: str) -> bool:
    if pattern[:1] in ("<", ">"):
        try:
            return float(value) > float(pattern[1:]) if pattern[0] == ">" else float(value) < float(pattern[1:])
        except ValueError:
            pass
    return word_matches(value.lower(), pattern)


def _holds(condition: str, texts: Words, step: CallStep, file: FileUse | None) -> bool:
    if condition == "on branch":
        return any(word_matches(branch, text) for branch in step.branches for text in texts)
    if condition == "in":
        return any(path_matches(step.folder, f"/{text.lstrip('/')}") for text in texts)
    if condition == "containing":
        words = [*step.settings, *(word for command in step.commands[:1] for word in command), step.text]
        whole = " ".join(" ".join([*words, *(value for _, value in step.arguments)]).lower().split())
        return any(text_contains(whole, text.lower()) for text in texts)
    if file is None:
        return False
    more, fewer = (file.added, file.removed) if condition == "adding" else (file.removed, file.added)
    return any(_count(more, text) > _count(fewer, text) for text in texts)


def _count(lines: Words, text: str) -> int:
    return sum(text_contains(line, text) for line in lines)
