"""Matches one command against the words of a pattern, whatever the order and the spelling of its options."""

import posixpath
from collections.abc import Sequence
from functools import lru_cache

from inforce.calls.globs import positions_reached, word_matches
from inforce.calls.programs import Arguments, Words, is_option, is_setting, program_of, read_arguments
from inforce.calls.steps import CallStep

_arguments_of = lru_cache(maxsize=256)(read_arguments)


def runs_command(step: CallStep, pattern: Words) -> bool:
    """Whether the step runs the command, behind whatever launcher, and reads from those before a `|` in the pattern."""
    while "|" in pattern:
        source, pattern = pattern[: pattern.index("|")], pattern[pattern.index("|") + 1 :]
        if not any(_command_matches(command, source) for command in step.piped):
            return False
    while pattern and is_setting(pattern[0]):
        if not any(word_matches(setting, pattern[0]) for setting in step.settings):
            return False
        pattern = pattern[1:]
    return any(_command_matches(command, pattern or ("*",)) for command in step.commands)


def _command_matches(command: Words, pattern: Words) -> bool:
    if not pattern or not (pattern[0].startswith("*") or _is_program(command[0], pattern[0])):
        return False
    # As in Claude Code, the `*` of `*DROP*` runs across words.
    glued = [word for word in pattern if "*" in word and word != "*"]
    if glued and glued[0].startswith("*") and glued[-1].endswith("*"):
        whole = " ".join([program_of(command[0]), *command[1:]])
        if word_matches(whole, " ".join(pattern).removesuffix(" *")):
            return True
    arguments = _arguments_of(command)
    if (matched := _match_options(arguments, pattern)) is None:
        return False
    wanted, values = matched
    last_word = max((position for position, word in enumerate(wanted) if word != "*"), default=0)

    def may_skip(index: int, position: int) -> bool:
        return index in values or (index in arguments.after_an_option and 0 < position <= last_word)

    is_named = wanted[0] != "*" and _is_program(command[0], wanted[0])
    operands = (wanted[0] if is_named else command[0], *arguments.operands[1:])
    return len(wanted) in positions_reached(operands, wanted, "*", _is_operand, may_skip)


def _is_program(word: str, pattern: str) -> bool:
    if "/" in pattern:
        return word_matches(posixpath.normpath(word), posixpath.normpath(pattern))
    return any(word_matches(name, pattern) for name in (program_of(word), posixpath.basename(word), word))


def _is_operand(word: str, pattern: str) -> bool:
    if word_matches(word, pattern):
        return True
    is_path = "/" in word or "/" in pattern
    return is_path and word_matches(posixpath.normpath(word), posixpath.normpath(pattern))


def _match_options(arguments: Arguments, pattern: Words) -> tuple[list[str], set[int]] | None:
    """The pattern's operands, and the indexes of the command's that are values of the pattern's options.

    None means that the command lacks an option, or has one more than a pattern without wildcards allows.
    """
    wanted, taken, named = [pattern[0]], set[int](), set[str]()
    values: Sequence[tuple[str, int]] = ()
    for word in pattern[1:]:
        if word in ("--", "-*"):
            continue
        if not is_option(word):
            # A word after an option is its value if the command has it so, and else an operand.
            fitting = [index for value, index in values if word != "*" and word_matches(value, word)]
            taken.update(fitting[:1])
            wanted += [] if fitting else [word]
            values = ()
            continue
        option, attached, value = word.partition("=")
        for name in arguments.names_of(option):
            if not (present := [other for other in arguments.options if word_matches(other, name)]):
                return None
            named.update(present)
            values = [pair for other in present for pair in arguments.options[other]]
        if attached:
            if not (fitting := [index for given, index in values if word_matches(given, value)]):
                return None
            taken.add(fitting[0])
            values = ()
    allows_more = "*" in pattern or "-*" in pattern
    return (wanted, taken - {0}) if allows_more or named >= arguments.options.keys() else None
