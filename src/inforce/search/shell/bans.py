"""What a constraint forbids, as far as a command can show it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from inforce.search.common_words import FUNCTION_WORDS, MINOR_WORDS
from inforce.search.phrasing import sentences_of
from inforce.search.rules import Rule, rules_in
from inforce.search.shell.breaking import Ban
from inforce.search.shell.literals import Marked, is_a_path, is_typed, marked
from inforce.search.words import stems_of, words_of
from inforce.text.patterns import patterns_of
from inforce.text.prohibitions import as_prohibition, with_lists_spelled_out

_pattern = patterns_of(FIXED=r"immutable|frozen|read-only|append-only|(?:auto-?)?generated|vendored|locked")
_IS_FIXED = _pattern(r"(?:everything |anything )?(?P<thing>.+?) (?:is|are) FIXED\b.*")
_IS_SECRET = _pattern(r"\b(?:secret|confidential|off[- ]limits|private)\b")
_SUBJECT = re.compile(
    r"(?!Everything|Nothing|We\b)(.{3,60}?) (?:is|are|has|have|(?:hold|contain|come|belong|live|need|cost|take|tie"
    r"|wipe)s?)\b"
)
_DEMANDS = _pattern(r"\b(?:before|needs?|requires?|must|first|only after)\b")
_ASIDE = _pattern(
    r"\([^()]*\)|\b(?:just |only )?to (?:get|make|fix|save|avoid|speed|silence|work)\b.*"
    r"|[,:] (?!.*\b(?:or|and) )(?!literal).*"
)
_REFERS_BACK = _pattern(r"\b(?:it|them|(?<!^)there|(?:those|these|one|that|any)\s*$)\b")
_BY_A_PERSON = _pattern(r"\b(?:ask|approv|permi|sign|review|confirm|tell|told|say|check|ok\b|go-ahead)")
_ANY_USE = "run use call execute invoke pass do want try perform open start launch"
_IDLE = f"""
    {_ANY_USE} directly straight yourself ever hand manually anything something everything command line flag option
    tool cli machine laptop own private marked named called namespace environment existing ourselves locally new inside
    into under repo repository project contents codebase dependency branch folder directory please agent cluster here
    system statement toolchain against
"""


@lru_cache(maxsize=4096)
def bans_in(text: str) -> Sequence[Ban]:
    said = marked(with_lists_spelled_out(text))
    whole = "\n".join(map(as_prohibition, sentences_of(said.text)))
    return [ban for rule in _rules(whole) for ban in _bans(rule, whole.partition(rule.text)[0], said)]


def _rules(text: str) -> Iterator[Rule]:
    """Those that name an act. A statement of fact forbids no command."""
    for rule in rules_in(text):
        if fixed := _IS_FIXED.fullmatch(rule.text) if not rule.verb else None:
            yield Rule(rule.text, f"We change {fixed['thing']}", fixed["thing"], "change", True)
        elif not rule.obliges and (rule.forbids or _DEMANDS.search(rule.text)):
            yield rule


def _bans(rule: Rule, before: str, said: Marked) -> Iterator[Ban]:
    own, act = said.literals_in(rule.act), _ASIDE.sub("", rule.act.rstrip("."))
    if not own and _REFERS_BACK.search(act):
        earlier = before or rule.text.partition(";")[0]
        subject = "".join(_SUBJECT.findall(earlier[:200])[:1])
        own = [one for one in said.literals_in(earlier) if is_a_path(one)][:1] or said.literals_in(subject)
        if not (own or subject):
            return
        act = f"{_REFERS_BACK.sub('', act)} {'' if own else subject}"
    paths, typed = _paths(own, rule.act), [one.split() for one in own if is_typed(one)]
    exception = "" if _BY_A_PERSON.search(rule.unless or "") else rule.unless or ""
    for part in _alternative_acts(said.in_words(act)):
        words = _needed(part)
        verb = set(stems_of(re.sub(r"^We (?:are )?", "", part).partition(" ")[0])) if rule.verb else set()
        verbs = frozenset().union(*[one for one in words if one & verb][-1:])
        if paths and not verbs:
            looks = verb & set(stems_of("open use")) or _IS_SECRET.search(rule.text)
            verbs = frozenset(stems_of("read copy edit" if looks else "" if verb - set(stems_of("do")) else "change"))
        if typed:  # Beside a command or an option, the words only say where it is forbidden.
            words = _needed(" ".join(re.findall(r"\b(?:on|in|against|to) (?:the )?(\w+)", part)))
        # A verb alone, as in "no deleting", may lean on another clause.
        if len(words) > 1 or paths or typed or (words and not (before and part.endswith("ing"))):
            unless = frozenset().union(*_needed(said.in_words(exception))).difference(*words)
            bare = bool(re.match(r"naming|specifying", exception))
            yield Ban(verbs, words, paths, typed, unless, said.literals_in(exception), bare)


def _paths(literals: list[str], act: str) -> list[str]:
    """ "The `*.key` files in certs/" is one pattern."""
    paths = sorted(filter(is_a_path, literals), key=lambda path: path.startswith("*."))
    if len(paths) == 2 and paths[1].startswith("*.") and paths[0][0] != "*" and not re.search(r" (?:or|and) ", act):
        return [f"{paths[0].rstrip('/')}/{paths[1]}"]
    return paths


def _alternative_acts(act: str) -> list[str]:
    """ "We delete branches or rewrite history" holds two, and "We drop or truncate a table" one."""
    two = re.fullmatch(r"(We \w+ (?!or )[^,]+) or (\w+ (?!(?:in|on|to|as|from|with|files?)\b)\w.*)", act)
    return [act, two[1], f"We {two[2]}"] if two and len(_needed(two[1])) > 1 else [act]


def _needed(words: str) -> list[frozenset[str]]:
    """Words that "or" joins, or that lead up to it with commas, stand for each other."""
    needed: list[frozenset[str]] = []
    for run in re.findall(r"(?:[^\s,]+, )*[^\s,]+,? or (?:an? |the )?[^\s,]+|\S+", words):
        telling = (word for word in words_of(run) if word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS)
        stems = [word.stem for word in telling if word.stem not in stems_of(_IDLE)]
        needed += [frozenset(stems)] if " or " in run else [frozenset([stem]) for stem in stems]
    return list(filter(None, needed))
