"""`CallStep`, one thing that a tool call does, in the terms that patterns speak of."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from inforce.calls.places import Place
from inforce.calls.programs import Words

# `write` is one of `modify` and `create`, where it is not known whether the file exists.
Effect = Literal["read", "modify", "create", "write", "delete"]

STEPS_PREFIX = "tool call steps: "  # Starts the form in which the hook hands a call to `check`.


class FileUse(NamedTuple):
    """What is done to one file, which has all the `names`. `with_contents` says that all below a folder goes too."""

    effect: Effect
    names: Words
    added: Words = ()  # Lines.
    removed: Words = ()
    with_contents: bool = False


class CallStep(NamedTuple):
    """One command of a line, or one call of any other tool.

    `commands` has the command as typed, behind each launcher, and in its other spellings, all without their prose.
    `piped` are the commands whose output it reads, and `text` is its here-document. `folder` is its working directory
    from the project's root, and `branches` are those that it acts on.
    """

    tool: str
    folder: str = ""
    branches: Words = ()
    commands: tuple[Words, ...] = ()
    settings: Words = ()
    piped: tuple[Words, ...] = ()
    text: str = ""
    statements: Words = ()
    files: tuple[FileUse, ...] = ()
    urls: Words = ()
    arguments: tuple[tuple[str, str], ...] = ()
    ignores_case: bool = False


def encode_steps(steps: Sequence[CallStep]) -> str:
    valid = json.dumps(steps, ensure_ascii=False).encode(errors="replace")
    return STEPS_PREFIX + json.dumps(json.loads(valid))


def step_in(place: Place, folder: str, tool: str) -> CallStep:
    branch = place.branch_in(folder)
    return CallStep(tool, place.names_of(folder)[0], (branch,) if branch else (), ignores_case=place.ignores_case)


def use_of(
    place: Place, effect: Effect, path: str, new: str = "", old: str = "", with_contents: bool = False
) -> FileUse:
    """The use of the file at an absolute path, in which the text `new` takes the place of `old`."""
    if effect == "write" and (exists := place.exists(path)) is not None:
        effect, old = ("modify", old) if exists else ("create", "")
    names = tuple(dict.fromkeys(name for file in (path, place.real(path)) for name in place.names_of(file)))
    after, before = (Counter(" ".join(line.split()) for line in text.splitlines()) for text in (new, old))
    return FileUse(effect, names, tuple((after - before).elements()), tuple((before - after).elements()), with_contents)


def statements_in(sql: str) -> Words:
    """The statements of some SQL, in lower case, without their comments and the contents of their strings."""
    code = "''".join(sql.split("'")[::2])
    lines = (line.partition("--")[0] for line in code.lower().splitlines())
    return tuple(filter(None, (" ".join(part.split()) for part in " ".join(lines).split(";"))))
