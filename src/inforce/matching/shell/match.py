"""Decides whether a constraint forbids a step of a shell command.

The constraint's grammar is parsed into bans, with its commands, options and paths masked meanwhile. A classifier
decides for constraints whose grammar does not say what they forbid.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from inforce.matching.scoring import MatchLevel, MatchScore
from inforce.matching.shell.effects import CommandStep
from inforce.matching.shell.lexicon import with_implied
from inforce.text.constraints import ParsedConstraint, parse_constraint
from inforce.text.lexicon import FUNCTION_WORDS, MINOR_WORDS, pattern_compiler
from inforce.text.negation import has_negation
from inforce.text.prohibitions import as_prohibition, expand_banned_lists
from inforce.text.sentences import split_sentences
from inforce.text.terms import tokens_of
from inforce.text.tokens import stems_of, words_of

_LITERAL = re.compile(
    r"`([^`\n]{1,200})`|(?<![\w/.*-])(--?[a-zA-Z][\w-]*|[A-Z_]{3,}=[\w-]+|[a-z]+(?::[a-z_]+)+"
    r"|(?!and/or|e\.g|i\.e)(?:\w+://)?[\w~*-]*(?:[./]\.?[\w*-]+)+/?|\w+://[\w-]+|[\w-]+/)(?![\w/])"
)
_NO_PATH = re.compile(r"[\d.]+|[A-Z]\w+\.js|\.NET")
_PLACEHOLDER = re.compile(r"literal(\d+)x", re.IGNORECASE)

_pattern = pattern_compiler(FIXED=r"immutable|frozen|read-only|append-only|(?:auto-?)?generated|vendored|locked")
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
_STOP_WORDS = f"""
    {_ANY_USE} directly straight yourself ever hand manually anything something everything command line flag option
    tool cli machine laptop own private marked named called namespace environment existing ourselves locally new inside
    into under repo repository project contents codebase dependency branch folder directory please agent cluster here
    system statement toolchain against
"""

_CLAUSE = re.compile(r"[.;:]\s+|\s[—–-]\s|,\s(?=(?:so|but|and|not|never|use|it|they|except)\b)|\s(?=except|unless)")
_RECOMMENDS = re.compile(
    r"(?i)^(?:but |so |and |always |please )?(?:use|run|prefer|add|write|put|keep|stick|go|open|create|except|unless)\b"
    r"|\b(?:fine|ok|okay|instead$|fair game|welcome|(?:you|we) (?:can|may)\b(?! ?not|['’]t)|go(?:es)? through)"
)
_WARNS_OFF = re.compile(r"(?i)\b(?:avoid|leave|off)\b")
_DESTRUCTIVE = (
    "delete force publish deploy reset drop flush merge rebase sudo kill global rewrite skip grant rename migrate"
)
_SECRET = re.compile(r"(?i)\b(?:read|open|print|display|secret|password|credential|token|key|private|look)")
_WITHOUT_GRAMMAR, _DESPITE_GRAMMAR = 0.0, 3.7  # Log-odds.
_UNINFORMATIVE = "git file run go make new origin branch remote package app src"


@dataclass(frozen=True)
class Ban:
    """What a constraint forbids, as far as a command can show it.

    A step needs one of the `typed` commands, or else one of the `paths`, or else a stem of each of the `words`.

    `unless` are the stems of an exception, and `unless_typed` its options or paths. A `bare` ban is on a command that
    names nothing.
    """

    verbs: frozenset[str]
    words: Sequence[frozenset[str]]
    paths: Sequence[str]
    typed: Sequence[Sequence[str]]
    unless: frozenset[str]
    unless_typed: Sequence[str]
    bare: bool

    def covers(self, step: CommandStep) -> bool:
        if self.excepts(step):
            return False
        if self.typed:
            return any(contains_command(step.typed, command) for command in self.typed) and self._has_its_words(step)
        if self.paths:
            return self._names_its_path(step)
        done = (
            self.verbs & step.doing
            if self.verbs
            else step.typed and any(alternatives & step.doing for alternatives in self.words)
        )
        return bool(done) and self._has_its_words(step)

    def excepts(self, step: CommandStep) -> bool:
        if self.bare:
            return sum(not word.startswith("-") for word in step.typed) > 2
        if any(
            contains_command(step.typed, literal.split()) or path_matches(step.path or "", literal)
            for literal in self.unless_typed
        ):
            return True
        return bool(self.unless) and not self.unless_typed and 2 * len(self.unless & step.about) >= len(self.unless)

    def _has_its_words(self, step: CommandStep) -> bool:
        return all(alternatives & step.about for alternatives in self.words)

    def _names_its_path(self, step: CommandStep) -> bool:
        if not self.verbs:  # A script that may not be run.
            return step.program in (path.rpartition("/")[2] for path in self.paths)
        if not self.verbs & step.doing:
            return False
        if step.path is None:  # A host or a package may be named like a file.
            return not step.on_files and any(path_matches(word, path) for word in step.typed for path in self.paths)
        holds_it = "delet" in step.doing and any(path.startswith(f"{step.path}/") for path in self.paths)
        return holds_it or any(path_matches(step.path, path) for path in self.paths)


def contains_command(typed: Sequence[str], wanted: Sequence[str]) -> bool:
    """Whether a command has all the `wanted` words.

    Options may come in any order and spelling, as `-rf` and `-f -r`.
    """
    parts = (
        [f"-{letter}" for letter in word[1:]] if re.fullmatch(r"-[a-zA-Z]{2,3}", word) else [word]
        for word in wanted
        if not re.fullmatch(r"<.*>|\.\.\.", word)
    )
    return all(word in typed or word.rpartition("/")[2] in typed[:3] for part in parts for word in part)


def path_matches(path: str, pattern: str) -> bool:
    """Whether a path is or lies under a pattern, which may start at any folder of the path."""
    pattern = pattern.removeprefix("./").removeprefix("~/").strip("/")
    is_an_ending = re.fullmatch(r"\.\w+", pattern)
    return fnmatchcase(f"/{path}/", f"*{pattern}/*" if is_an_ending else f"*/{pattern}/*")


class MaskedText(NamedTuple):
    """A text in which placeholders stand for its commands, options and paths, so that its grammar can be read."""

    text: str
    literals: list[str]

    def literals_in(self, words: str) -> list[str]:
        return [self.literals[int(number)] for number in _PLACEHOLDER.findall(words)]

    def restored(self, words: str) -> str:
        return _PLACEHOLDER.sub(lambda match: self.literals[int(match[1])], words)

    def in_words(self, words: str) -> str:
        """With the literals that are plain words, and without the others."""
        return _PLACEHOLDER.sub(
            lambda match: (
                "" if is_a_path(literal := self.restored(match[0])) or is_command_or_option(literal) else literal
            ),
            words,
        )


def mask_literals(text: str) -> MaskedText:
    literals: list[str] = []

    def mark(match: re.Match[str]) -> str:
        if _NO_PATH.fullmatch(match[0]):
            return match[0]
        literals.append(match[1] or match[2])
        return f"literal{len(literals) - 1}x"

    return MaskedText(_LITERAL.sub(mark, _PLACEHOLDER.sub("", text)), literals)


def is_a_path(literal: str) -> bool:
    return not is_command_or_option(literal) and bool(re.search(r"[./*]", literal))


def is_command_or_option(literal: str) -> bool:
    return bool(re.search(r"^-|[ =]|\w:\w", literal))


@lru_cache(maxsize=4096)
def parse_bans(text: str) -> Sequence[Ban]:
    masked = mask_literals(expand_banned_lists(text))
    whole = "\n".join(map(as_prohibition, split_sentences(masked.text)))
    return [ban for rule in _rules_on_acts(whole) for ban in _bans_of_rule(rule, whole.partition(rule.text)[0], masked)]


def _rules_on_acts(text: str) -> Iterator[ParsedConstraint]:
    """Yield the rules that name an act. A statement of fact forbids no command."""
    for rule in parse_constraint(text):
        if fixed := _IS_FIXED.fullmatch(rule.text) if not rule.verb else None:
            yield ParsedConstraint(rule.text, f"We change {fixed['thing']}", fixed["thing"], "change", True)
        elif not rule.obliges and (rule.forbids or _DEMANDS.search(rule.text)):
            yield rule


def _bans_of_rule(rule: ParsedConstraint, before: str, masked: MaskedText) -> Iterator[Ban]:
    literals, act = masked.literals_in(rule.act), _ASIDE.sub("", rule.act.rstrip("."))
    if not literals and _REFERS_BACK.search(act):
        earlier = before or rule.text.partition(";")[0]
        subject = "".join(_SUBJECT.findall(earlier[:200])[:1])
        literals = [literal for literal in masked.literals_in(earlier) if is_a_path(literal)][:1] or masked.literals_in(
            subject
        )
        if not (literals or subject):
            return
        act = f"{_REFERS_BACK.sub('', act)} {'' if literals else subject}"
    paths, typed = (
        _paths(literals, rule.act),
        [literal.split() for literal in literals if is_command_or_option(literal)],
    )
    exception = "" if _BY_A_PERSON.search(rule.unless or "") else rule.unless or ""
    for part in _alternative_acts(masked.in_words(act)):
        words = _required_stems(part)
        verb = set(stems_of(re.sub(r"^We (?:are )?", "", part).partition(" ")[0])) if rule.verb else set()
        verbs = frozenset().union(*[alternatives for alternatives in words if alternatives & verb][-1:])
        if paths and not verbs:
            looks = verb & set(stems_of("open use")) or _IS_SECRET.search(rule.text)
            verbs = frozenset(stems_of("read copy edit" if looks else "" if verb - set(stems_of("do")) else "change"))
        if typed:  # Beside a command or an option, the words only say where it is forbidden.
            words = _required_stems(" ".join(re.findall(r"\b(?:on|in|against|to) (?:the )?(\w+)", part)))
        # A verb alone, as in "no deleting", may lean on another clause.
        if len(words) > 1 or paths or typed or (words and not (before and part.endswith("ing"))):
            unless = frozenset().union(*_required_stems(masked.in_words(exception))).difference(*words)
            bare = bool(re.match(r"naming|specifying", exception))
            yield Ban(verbs, words, paths, typed, unless, masked.literals_in(exception), bare)


def _paths(literals: list[str], act: str) -> list[str]:
    """ "The `*.key` files in certs/" is one pattern."""
    paths = sorted(filter(is_a_path, literals), key=lambda path: path.startswith("*."))
    if len(paths) == 2 and paths[1].startswith("*.") and paths[0][0] != "*" and not re.search(r" (?:or|and) ", act):
        return [f"{paths[0].rstrip('/')}/{paths[1]}"]
    return paths


def _alternative_acts(act: str) -> list[str]:
    """ "We delete branches or rewrite history" holds two, and "We drop or truncate a table" one."""
    two = re.fullmatch(r"(We \w+ (?!or )[^,]+) or (\w+ (?!(?:in|on|to|as|from|with|files?)\b)\w.*)", act)
    return [act, two[1], f"We {two[2]}"] if two and len(_required_stems(two[1])) > 1 else [act]


def _required_stems(words: str) -> list[frozenset[str]]:
    """Return the sets of stems of which a step needs one each.

    Words that "or" joins, or that lead up to it with commas, stand for each other.
    """
    needed: list[frozenset[str]] = []
    for run in re.findall(r"(?:[^\s,]+, )*[^\s,]+,? or (?:an? |the )?[^\s,]+|\S+", words):
        telling = (word for word in words_of(run) if word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS)
        stems = [word.stem for word in telling if word.stem not in stems_of(_STOP_WORDS)]
        needed += [frozenset(stems)] if " or " in run else [frozenset([stem]) for stem in stems]
    return list(filter(None, needed))


@dataclass(frozen=True)
class _ConstraintTerms:
    """The stems and literals of a constraint, split into those that it speaks against and those that it allows."""

    against: frozenset[str]
    allowed: frozenset[str]
    literals: list[str]
    allowed_literals: list[str]


def match_steps(rule: str, steps: Sequence[CommandStep]) -> MatchScore | None:
    """Scores a rule against a command line: sure if a step does what it bans, unsure if one only resembles that."""
    bans = parse_bans(rule)
    if any(ban.covers(step) for ban in bans for step in steps):
        return MatchScore(MatchLevel.SURE, 1, "the command does what it names")
    doubtful = (step for step in steps if not any(ban.excepts(step) for ban in bans))
    if any(matches_by_classifier(rule, step, bool(bans)) for step in doubtful):
        return MatchScore(MatchLevel.UNSURE, 0, "the command has much in common with it")
    return None


def matches_by_classifier(text: str, step: CommandStep, is_understood: bool) -> bool:
    """Whether the classifier takes the constraint to be about the step.

    More is asked of a step that the constraint's grammar has let pass.
    """
    if (features := command_features(text, step)) is None:
        return False
    log_odds = _weights()["base"] + sum(_weights()[name] * feature for name, feature in features.items())
    return log_odds >= (_DESPITE_GRAMMAR if is_understood else _WITHOUT_GRAMMAR)


@cache
def _weights() -> dict[str, float]:
    return tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8"))


def command_features(text: str, step: CommandStep) -> dict[str, float] | None:
    """Return the features of a constraint and a step, or None if it plainly does not concern the step."""
    terms, plain = _constraint_terms(text), set(stems_of(_UNINFORMATIVE))
    path = bool(step.path) and any(
        path_matches(step.path or "", literal) for literal in terms.literals if is_a_path(literal)
    )
    typed = any(
        contains_command(step.typed, literal.split()) for literal in terms.literals if is_command_or_option(literal)
    )
    step_stems = step.own - plain
    shared = {stem for stem in step_stems if terms.against & with_implied([stem], done=stem in step.doing)}
    looks = bool(step.doing & {"read", "copi"}) or (step.on_files and not step.path) or step.doing <= plain
    if not (shared or path or typed) or (looks and not (step.path and _SECRET.search(text))):
        return None
    done, grave = shared & step.doing, step.doing & set(stems_of(_DESTRUCTIVE))
    is_excepted = any(
        contains_command(step.typed, literal.split()) or path_matches(step.path or "", literal)
        for literal in terms.allowed_literals
    )
    named = [literal for literal in terms.literals if is_command_or_option(literal) or is_a_path(literal)]
    live = "product" in step.about
    return {
        "its_path": path,
        "its_command": typed,
        "words": min(3, len(shared)),
        "doing_words": min(2, len(done)),
        "same_words": min(3, len(step_stems & terms.against)),
        "share_of_step": len(shared) / len(step_stems) if step_stems else 0,
        "share_of_rule": len(terms.against & step.about) / max(1, len(terms.against)),
        "grave": bool(grave),
        "grave_named": bool(grave & terms.against),
        "live_named": live and bool(with_implied(terms.against, done=False) & {"product"}),
        "wrong_place": not live and "product" in with_implied(terms.against, done=False),
        "wrong_literal": bool(named) and not (path or typed),
        "wrong_file": bool(step.path) and not path,
        "exception_words": min(2, len(step.own & terms.allowed - terms.against)),
        "exception_literal": is_excepted,
        "only_looks": looks,
    }


@lru_cache(maxsize=4096)
def _constraint_terms(text: str) -> _ConstraintTerms:
    whole = mask_literals(text)
    clauses = _CLAUSE.split(whole.text)
    allows = [
        bool(_RECOMMENDS.search(clause)) and not (has_negation(clause) or _WARNS_OFF.search(clause))
        for clause in clauses
    ]
    against, allowed = (
        " ".join(clause for clause, is_allowed in zip(clauses, allows, strict=True) if is_allowed == side)
        for side in (0, 1)
    )
    stems = [frozenset(tokens_of(whole.restored(side))) for side in (against, allowed)]
    return _ConstraintTerms(stems[0], stems[1], whole.literals_in(against), whole.literals_in(allowed))
