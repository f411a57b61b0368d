"""What a constraint forbids, as far as a command can show it, and whether a step does that."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache

from inforce.search.common_words import FUNCTION_WORDS, MINOR_WORDS
from inforce.search.rules import Rule, rules_in
from inforce.search.shell.steps import Step
from inforce.search.words import stems_of, words_of

_LITERAL = re.compile(
    r"`([^`\n]{1,200})`|(?<![\w/.*-])(--?[a-zA-Z][\w-]*|(?!and/or|e\.g|i\.e)[\w~*-]*(?:[./][\w*-]+)+/?|[\w-]+/)(?![\w/])"
)
_MARK = re.compile(r"literal(\d+)x", re.IGNORECASE)
_ASIDE = re.compile(
    r"\([^()]*\)|\b(?:just |only )?to (?:get|make|fix|save|avoid|speed|silence|work)\b.*"
    r"|, (?:it|they|the|that|we|ever|not even)\b(?!.* or ).*"
)
_REFERS_BACK = re.compile(r"\b(?:it|them|there|those|these)\b")
_ANY_USE = frozenset(stems_of("run use call execute invoke pass do want try perform"))
_IDLE = _ANY_USE | frozenset(
    stems_of(
        """
        directly straight yourself ever hand manually anything something everything command flag option tool cli
        machine laptop own private marked named called namespace environment existing ourselves locally new inside
        into under repo repository project contents codebase dependency branch folder directory please agent cluster
        """
    )
)
_ON_ANY_FILE = frozenset(stems_of("touch use access"))


@dataclass(frozen=True)
class Ban:
    """A step needs one stem of each of the `words`, one of the `paths` if there are any, and one of the `typed`."""

    verbs: frozenset[str]
    words: Sequence[frozenset[str]]
    paths: Sequence[str]
    typed: Sequence[Sequence[str]]
    unless: frozenset[str]

    def covers(self, step: Step) -> bool:
        if self.unless and 2 * len(self.unless & step.about) >= len(self.unless):
            return False
        if self.typed:
            return any(_is_typed(one, step.typed) for one in self.typed) and self._has_its_words(step)
        if self.paths:
            return self._names_its_path(step)
        done = self.verbs & step.doing if self.verbs else step.typed and any(one & step.doing for one in self.words)
        return bool(done) and self._has_its_words(step)

    def _has_its_words(self, step: Step) -> bool:
        return all(alternatives & step.about for alternatives in self.words)

    def _names_its_path(self, step: Step) -> bool:
        if step.path is None:  # A script may be run, and a host or a package named, like a file.
            named = any(_lies_in(word, path) for word in step.typed for path in self.paths)
            runs = any(_lies_in(word, path.rpartition("/")[2]) for word in step.typed[:2] for path in self.paths)
            return named and bool(self.verbs & step.doing) if self.verbs else runs
        return bool(self.verbs & step.doing) and any(_lies_in(step.path, path) for path in self.paths)


@lru_cache(maxsize=4096)
def bans_in(text: str) -> Sequence[Ban]:
    literals: list[str] = []

    def marked(found: re.Match[str]) -> str:
        if re.fullmatch(r"[\d.]+|[A-Z]\w+\.js", found[0]):
            return found[0]
        literals.append(found[1] or found[2])
        return f"literal{len(literals) - 1}x"

    plain = _LITERAL.sub(marked, _MARK.sub("", text))
    return [ban for rule in rules_in(plain) if not rule.obliges for ban in _bans(rule, plain, literals)]


def _bans(rule: Rule, whole: str, literals: list[str]) -> Iterator[Ban]:
    own = [literals[int(number)] for number in _MARK.findall(rule.act)]
    if not own and _REFERS_BACK.search(rule.act):
        own = [one for number in _MARK.findall(whole)[:1] if _is_a_path(one := literals[int(number)])]
    paths = [one for one in own if _is_a_path(one)]
    if len(paths) == 2 and paths[1].startswith("*.") and not re.search(r" (?:or|and) ", rule.act):
        paths = [f"{paths[0].rstrip('/')}/{paths[1]}"]
    typed = [one.split() for one in own if " " in one or one.startswith("-")]
    act = _MARK.sub(lambda found: _if_a_word(literals[int(found[1])]), _ASIDE.sub("", rule.act))
    excepts = re.search(r"\b(?:except|unless)\b", rule.text)
    unless = frozenset(stem for one in _needed(rule.unless or "") for stem in one) if excepts else frozenset()
    for part in _alternative_acts(act):
        words = _needed(part)
        verb = set(stems_of(re.sub(r"^(?:We (?:are )?)", "", part).partition(" ")[0])) if rule.verb else set()
        verbs = [one for one in words if one & verb][-1:]
        if paths and not verbs and verb & _ON_ANY_FILE:
            verbs = [frozenset(stems_of("read edit delete"))]
        if typed:  # Beside a command or an option, the words only say where it is forbidden.
            words = _needed(" ".join(re.findall(r"\b(?:on|in|against|to) (?:the )?(\w+)", part)))
        if words or paths or typed:
            named = frozenset().union(*words)
            yield Ban(frozenset().union(*verbs), words, paths, typed, unless - named)


def _is_a_path(literal: str) -> bool:
    return " " not in literal and not literal.startswith("-") and bool(re.search(r"[./*]", literal))


def _if_a_word(literal: str) -> str:
    return "" if _is_a_path(literal) or " " in literal or literal.startswith("-") else literal


def _alternative_acts(act: str) -> list[str]:
    """ "We delete branches or rewrite history" holds two, and "We drop or truncate a table" one."""
    two = re.fullmatch(r"(We \w+ (?!or )[^,]+) or (\w+ (?!(?:in|on|to|as|from|with|files?)\b)\w.*)", act)
    return [act, two[1], f"We {two[2]}"] if two else [act]


def _needed(words: str) -> list[frozenset[str]]:
    """Words that "or" joins, or that lead up to it with commas, stand for each other."""
    needed: list[frozenset[str]] = []
    for run in re.findall(r"(?:[^\s,]+, )*[^\s,]+,? or (?:an? |the )?[^\s,]+|\S+", words):
        telling = (word for word in words_of(run) if word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS)
        stems = [word.stem for word in telling if word.stem not in _IDLE]
        needed += [frozenset(stems)] if " or " in run else [frozenset([stem]) for stem in stems]
    return list(filter(None, needed))


def _is_typed(wanted: Sequence[str], typed: Sequence[str]) -> bool:
    """Options may come in any order and spelling, as `-rf` and `-f -r`."""
    parts = (
        [f"-{letter}" for letter in word[1:]] if re.fullmatch(r"-[a-zA-Z]{2,3}", word) else [word]
        for word in wanted
        if not re.fullmatch(r"<.*>|\.\.\.|[A-Z_]{3,}", word)
    )
    return all(word in typed for part in parts for word in part)


def _lies_in(path: str, pattern: str) -> bool:
    """A pattern may start at any folder of the path."""
    pattern = pattern.removeprefix("./").removeprefix("~/").strip("/")
    return fnmatchcase(f"/{path}/", f"*/{pattern}/*")
