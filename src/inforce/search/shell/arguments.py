"""The words of one command, told apart: launchers, the program, subcommands, options and prose."""

import posixpath
import re
from itertools import pairwise

from inforce.search.shell import vocabulary

_SUBCOMMANDS = 3


def program_of(word: str) -> str:
    return re.sub(r"^(python|pip)[\d.]+$", r"\1", posixpath.basename(word) or word)


def unwrapped(words: list[str]) -> tuple[list[str], list[str]]:
    """The words that only launch the command, and the command."""
    at = 0
    while at < min(len(words), 40):
        names = (" ".join([program_of(words[at]), *words[at + 1 : at + length]]) for length in (3, 2, 1))
        if not (launcher := next((name for name in names if name in vocabulary.LAUNCHERS), None)):
            break
        start, own = at + launcher.count(" ") + 1, vocabulary.LAUNCHERS[launcher]
        while start < len(words) and (words[start].startswith("-") or re.match(r"\w+=", words[start]) or own):
            own -= bool(own) and not words[start].startswith("-")
            start += 1 + (words[start] in vocabulary.OPTIONS_WITH_A_VALUE)
        is_code = "-c" in words[at:start] and launcher not in vocabulary.SHELLS
        if start >= len(words) or is_code:
            return words[:at], words[at : start if is_code else None]
        at = start
    return words[:at], words[at:]


def without_prose(words: list[str]) -> list[str]:
    is_git = program_of(words[0]) in ("git", "gh")

    def is_prose(before: str, word: str) -> bool:
        short = is_git and re.fullmatch(r"-[a-z]*m|-[tS]", before)
        return bool(short or vocabulary.PROSE_OPTIONS & {before, word.partition("=")[0]})

    return [words[0], *(word for before, word in pairwise(words) if not is_prose(before, word))]


def options_in(arguments: list[str], commands: list[str]) -> list[str]:
    given = [word.partition("=")[0] for word in arguments if word.startswith("-")]
    letters = [f"-{letter}" for word in given if re.fullmatch(r"-[a-zA-Z]{1,4}", word) for letter in word[1:]]
    return [*given, *letters, *filter(None, (vocabulary.long_option(one, commands) for one in letters))]


def subcommands_in(arguments: list[str]) -> list[str]:
    bare = [
        word
        for before, word in pairwise(["", *arguments])
        if before not in vocabulary.OPTIONS_WITH_A_VALUE and re.fullmatch(r"[\w:+][\w:-]*", word)
    ]
    return bare[:_SUBCOMMANDS]
