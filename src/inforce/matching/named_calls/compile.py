"""Reads a rule's sentences for what they forbid, demand and recommend, and gives the rule's patterns."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from inforce.calls.match import find_breach
from inforce.calls.patterns import Ban, parse_ban
from inforce.calls.programs import is_option, is_setting
from inforce.calls.tools import steps_of_written_call
from inforce.core.content import Content
from inforce.matching.named_calls.acts import ActPatterns, compile_act, split_acts
from inforce.matching.named_calls.literals import (
    BARE_PROGRAMS,
    PLACEHOLDER,
    MaskedText,
    command_pattern,
    is_command,
    is_path,
    mask_literals,
    path_pattern,
)
from inforce.text.lexicon import COMMON_VERBS, pattern_compiler
from inforce.text.prohibitions import (
    LEAVING_OUT,
    THE_EXCEPTION,
    WORD_CLASSES,
    as_prohibition,
    expand_banned_lists,
    parse_clauses,
    without_alert,
)
from inforce.text.sentences import split_sentences

LONGEST_RULE = 4000  # Characters.
_pattern = pattern_compiler(
    **WORD_CLASSES,
    LITERAL=r"literal\d+x",
    INSTEAD=r"(?:, (?:and |but )?| and | \()(?:not|never)|,? (?:instead of|rather than)",
    CONSENT=r"\b(?:ask|approv|permi(?:ssion|tted)|sign[- ]?off|confirm|consent|told|tells?\b|instruct|request"
    r"|authori[sz]|go-ahead|says? so|check(?:ing)? with|consult|discuss)",
    LIMIT=r"unless|except(?: for)?|without|until|before|other than|apart from|outside(?: of)?",
)
# These come before the split into clauses, which would part a label from its ban, or a ban from its exception.
_REWRITES = [
    (_pattern(pattern), replacement)
    for pattern, replacement in [
        (r"^\W*(?:strictly )?(?:forbidden|prohibited|banned|not allowed|NEVER)(?::| [—–-]) (?=LITERAL)", "Never use "),
        (r"^\W*(?:strictly )?(?:forbidden|prohibited|banned) (?=LITERAL)", "Never use "),
        (r"^\W*(?:strictly )?(?:forbidden|prohibited|banned|not allowed|NEVER)(?::| [—–-]) ", "Never "),
        (r"^(NEVER \w+(?: or \w+)?): ", r"\1 "),
        (r"^(running .+?) is BANNED(?=$|;)", r"Never \1"),
        (r"\((LIMIT [^()]*)\)", r"\1"),
        (r"(?:;| [—–-]) (?=LIMIT )", " "),
        (r"\b(?:always )?(?:ask|check with|get|confirm)\b[^,;]{0,40} before (\w+ing\b[^;]*)", r"never \1 unless asked"),
        (r"^before (\w+ing\b[^,]*), (?:always )?(?:ask|check with|confirm with)\b.*", r"Never \1 unless asked"),
        (r"^(.+?) (?:requires?|needs?) (?:\S+ ){0,3}(?:approval|permission|sign-off)\b.*", r"Never \1 unless asked"),
        (r"^only (\w+ .+?) (?:when|if|after|with) (?=.*CONSENT).*", r"Never \1 unless asked"),
    ]
]
_OPENING_CONDITION = _pattern(r"((?:in|on|if|when|while|for|during|unless|without|until|before) [^,;:]+), ")
_CLAUSE_END = _pattern(r"; | [—–-] |: |, (?:so|but) | (?:so|and|but) (?=NEVER )|, (?=no |NEVER )")
_RATHER = _pattern(
    r"(?P<good>(?!NEVER )(?:.*\b)?(?P<verb>uses?|using|run|with|through|via|edit|p?npm|yarn|bun|uv)\b.*?)"
    r"INSTEAD (?:with |via )?(?P<bad>[^)]+).*"
)
_ONLY_PREFERS = _pattern(r"(?:we )?(?:prefer|consider|try|favou?r)\b")
_IS_FIXED = _pattern(
    r"(?![\w-]+(?<!thing)(?<=ing) )(.+?) (?:is|are) (?:strictly )?(?:immutable|frozen|read[- ]only|off[- ]limits)"
)
_LIMIT = _pattern(r",? (LIMIT) (.+)")
_NEEDS_CONSENT = _pattern(r"\b(?:unless|without|until|except|only (?:if|when|after|with))\b[^.;]{0,80}CONSENT")
_AN_EXCEPTION = _pattern(rf"{THE_EXCEPTION}\b")
_A_REASON = _pattern(
    r", (?!or |and |nor |LIMIT |when |if |while |(?:\w+ )?LITERAL)(?:[^\s,]+ ){2}(?<! or )(?<! and )\S.*"
)
_ASIDE = _pattern(r" ?\([^()]*\)")
_NAMED_ASIDE = _pattern(
    r"(?<= )(?:the )?(?:(?!literal|in |under )[\w-]+ ){1,3}\((?:the )?(LITERAL(?:, LITERAL)*)(?: files)?\)"
)
_RECOMMENDS = _pattern(
    r"\b(?:use|run|prefer|try|pass|edit|read|with|via|through|stick to) (?:the |plain |only )?(?:LITERAL|[a-z]+)"
    r"(?:(?:,? or |,? and |, )LITERAL)*"
    r"|(?:LITERAL(?:,? or |,? and |, ))*LITERAL (?:\w+ )?(?:is|are) (?:fine|ok|okay|allowed|safe)"
)
_DEMANDS_AN_OPTION = _pattern(
    r"\balways (?:(?:pass|use|add|include|specify) (?:the )?(?P<option>LITERAL)"
    r"|(?:run|call|invoke|use) (?P<command>[\w -]{1,30}?) with (?:the )?(?P<given>LITERAL))"
    r"(?: flag| option)?(?P<rest>.*)"
)
_ITS_COMMAND = _pattern(r"\b(?:to|with|for|on|running|using|calling|you run) (LITERAL|[a-z]+(?: [a-z]+)?)")
_ONLY_ONE_TOOL = _pattern(r"(?:only use|use only) (\w+)|use (\w+) (?:only|exclusively)")
_RIVALS = {"npm": "yarn pnpm", "pnpm": "npm yarn", "yarn": "npm pnpm", "bun": "npm yarn pnpm", "uv": "pip poetry"}
_RUNNERS = {"uv": "uv run", "poetry": "poetry run", "pipenv": "pipenv run", "pdm": "pdm run", "bundle": "bundle exec"}
_ANY_RUNNER = "any runner"
_RUNNERS[_ANY_RUNNER] = f"{{{','.join(_RUNNERS.values())}}}"
_IS_A_REMINDER = _pattern(rf"\bNEVER (?:{'|'.join(LEAVING_OUT)})\b|^(?:always|remember|make sure)\b")


class CompiledRule(NamedTuple):
    """The bans of a rule, or the `reason` why it has none."""

    bans: tuple[Ban, ...]
    reason: str | None = None


def patterns_of(constraint: Content) -> CompiledRule:
    """The constraint's own patterns, or else those that its words plainly name."""
    text = constraint.text or constraint.statement
    if constraint.matches:
        return _written(
            constraint.matches, not constraint.handling and bool(_NEEDS_CONSENT.search(text[:LONGEST_RULE]))
        )
    return _compile(text) if len(text) <= LONGEST_RULE else CompiledRule((), "it is too long to be one rule")


@lru_cache(maxsize=4096)
def _written(matches: tuple[str, ...], asks: bool) -> CompiledRule:
    return CompiledRule((parse_ban(matches, asks),))


@lru_cache(maxsize=32_768)
def _compile(text: str) -> CompiledRule:
    masked = mask_literals(text)
    if bans := tuple(dict.fromkeys(RuleReader(masked).bans())):
        return CompiledRule(bans)
    if _IS_A_REMINDER.search(masked.text):
        return CompiledRule((), "it says what to do, and forbids no call")
    if any(is_command(literal) or is_option(literal) or "/" in literal for literal in masked.literals):
        return CompiledRule((), "it names a command or a path, but does not plainly forbid it")
    return CompiledRule((), "it names no command or path")


class RuleReader:
    """Collects what the sentences of one rule forbid, and what they recommend instead."""

    def __init__(self, masked: MaskedText) -> None:
        self.masked = masked
        self.found: list[ActPatterns] = []
        self.recommended: list[str] = []
        self.antecedents: list[str] = []
        for sentence in split_sentences(expand_banned_lists(masked.text)):
            self._read(without_alert(sentence.lstrip("-*+> ")).rstrip(" .!"))

    def _read(self, sentence: str) -> None:
        if _AN_EXCEPTION.match(sentence):
            self.found = list(filter(None, (self._limited(act, "except", sentence) for act in self.found)))
            return
        self._read_demand(sentence)
        for pattern, replacement in _REWRITES:
            sentence = pattern.sub(replacement, sentence)
        condition = ""
        if opening := _OPENING_CONDITION.match(sentence):  # It is read as if it followed each clause.
            condition, sentence = f" {opening[1][0].lower()}{opening[1][1:]}", sentence[opening.end() :]
        for clause in _CLAUSE_END.split(sentence):
            if rather := None if _ONLY_PREFERS.match(clause) else _RATHER.fullmatch(clause):
                self._read_other(rather["good"])
                verb = "edit" if rather["verb"].lower() == "edit" else "use"
                clause = f"Never {verb} {re.sub(r'^(?:use|using|running|editing) ', '', rather['bad'])}"
            if not self._read_ban(clause, condition):
                self._read_other(clause)

    def _read_other(self, clause: str) -> None:
        """Notes what a clause recommends, and the subject that a later "it" may stand for."""
        for phrase in _RECOMMENDS.finditer(clause):
            self.recommended += self.masked.literals_in(phrase[0]) or {*phrase[0].split()[-1:]} & BARE_PROGRAMS
        if only := _ONLY_ONE_TOOL.fullmatch(clause):
            rivals = _RIVALS.get(self.masked.restored(only[1] or only[2]), "").split()
            self.found += [ActPatterns([f"Bash({rival} *)" for rival in rivals])] if rivals else []
        subject = re.match(r"((?:[\w-]+ ){0,4}?)\(?(literal\d+x(?:(?:,? and |, )literal\d+x)*)", clause)
        if subject and COMMON_VERBS.isdisjoint(subject[1].lower().split()[:1]) and subject[1][:4].lower() != "see ":
            is_its_subject = not re.search(r"\b(?:is|are|by|from|with|to|into|it|them)\b", subject[1])
            self.antecedents = [match[0] for match in PLACEHOLDER.finditer(subject[2])] if is_its_subject else []
        elif PLACEHOLDER.search(clause):
            self.antecedents = []

    def _read_ban(self, clause: str, condition: str) -> bool:
        limit = _LIMIT.search(clause) or _LIMIT.match(condition)
        if limit:
            clause, condition = clause.removesuffix(limit[0]), condition.removesuffix(limit[0])
        if (act := _forbidden_act(clause)) is None:
            return False
        act = _A_REASON.sub("", _ASIDE.sub("", _NAMED_ASIDE.sub(r"\1", act)))
        for part in split_acts(act):
            if patterns := compile_act(part + condition, self.masked, self.antecedents):
                if re.search(r"\b(?:directly|bare)\b", part) and patterns.lines[0].startswith("Bash"):
                    self.recommended.append(_ANY_RUNNER)
                self.found += filter(None, [self._limited(patterns, *limit.groups()) if limit else patterns])
        return True

    def _limited(self, act: ActPatterns, limit: str, words: str) -> ActPatterns | None:
        """The act under an exception. "Never commit without running the tests" is a reminder, and bans nothing."""
        limit, literals = limit.lower(), self.masked.literals_in(words := _A_REASON.sub("", words))
        if _NEEDS_CONSENT.search(f"unless {words}"):
            return ActPatterns(act.lines, asks=True)
        if limit == "without" and re.match(r"naming|specifying|(?:any )?arguments", words):
            return ActPatterns([line.replace(" *)", " -*)") for line in act.lines], act.asks)
        filler = r"(?i)literal\d+x|\b(?:or|and|with|the|for|in|flag|option|passing|using|is|set|only|exceptions?)\b|\W"
        if literals and not re.sub(filler, "", words):
            if limit in ("until", "before"):
                return None
            return ActPatterns([*act.lines, *(line for name in literals for line in _allowing(name, act))], act.asks)
        is_a_condition = limit not in ("without", "until", "before") and (act.is_specific or limit == "unless")
        return ActPatterns(act.lines, asks=True) if is_a_condition else None

    def _read_demand(self, sentence: str) -> None:
        """Reads "Always pass `--frozen`" as a ban on its command without that option."""
        if not (demand := _DEMANDS_AN_OPTION.search(sentence)):
            return
        if not is_option(option := self.masked.restored(demand["option"] or demand["given"])):
            return
        before, rest = sentence[: demand.start()], _A_REASON.sub("", demand["rest"])
        named = [demand["command"] or "", *_ITS_COMMAND.findall(before)]
        named += _ITS_COMMAND.findall(rest)[:1] if re.match(r" (?:to|with|for|on|when) ", rest) else []
        commands = list(filter(is_command, (self.masked.restored(words.removesuffix(" commands")) for words in named)))
        if not commands and not re.search(r"(?i)\b(?:if|when|for|in|on)\b", f"{before} {' '.join(rest.split()[:1])}"):
            shown = (literal.partition(f" {option}") for literal in self.masked.literals)
            commands = [command for command, has_it, _ in shown if has_it and is_command(command)]
        for command in commands:
            lines = [f"Bash({command_pattern(command)})", f"!Bash({command_pattern(f'{command} {option}')})"]
            self.found.append(ActPatterns(lines))

    def bans(self) -> Iterator[Ban]:
        """The bans, each with an exception for what the rule recommends and the ban would otherwise catch."""
        for act in self.found:
            with suppress(ValueError):  # A literal that makes no pattern is not plainly a command or a path.
                ban = parse_ban(act.lines, act.asks)
                caught = (name for name in dict.fromkeys(self.recommended) if _would_catch(ban, name))
                allowed = [line for name in caught for line in _allowing(_RUNNERS.get(name, name), act)]
                allowed = [line for line in allowed if line[1:] not in act.lines]
                yield parse_ban(dict.fromkeys([*act.lines, *allowed]), act.asks)


def _forbidden_act(clause: str) -> str | None:
    """The act that a clause forbids, as an order such as "edit X"."""
    if _ONLY_PREFERS.match(clause):
        return None
    if fixed := _IS_FIXED.fullmatch(clause):
        return f"change {fixed[1]}"
    parsed = parse_clauses(as_prohibition(clause).rpartition("\n")[2])[0]
    if not parsed.form or "{who}" in parsed.wording or "disclose" in parsed.wording:
        return None
    parts = {name: words or "" for name, words in parsed.form.groupdict().items()}
    act = re.sub(r"^We (?:are )?", "", parsed.wording.replace("There is", "use").format_map(parts))
    return " ".join(f"{act[:1].lower()}{act[1:]}".split())


def _allowing(literal: str, act: ActPatterns) -> list[str]:
    """The exceptions that let a command, an option or a path pass."""
    tools = dict.fromkeys(line.partition("(")[0] for line in act.lines if not line.startswith("!"))
    if "Bash" not in tools:
        return [f"!{tool}({path_pattern(literal)})" for tool in tools if is_path(literal)]
    if is_option(literal) or is_setting(literal) or is_command(literal) or literal in _RUNNERS.values():
        return [f"!Bash({command_pattern(literal)})"]
    literal = f"{literal.rstrip('/')}{{,/*}}" if "/" in literal else literal
    return [
        f"!{line.replace(' *)', f' {literal} *)')}" for line in act.lines if line.endswith(" *)") and line[0] != "!"
    ]


def _would_catch(ban: Ban, literal: str) -> bool:
    first = ban.patterns[0]
    if first.tool != "Bash":
        return is_path(literal) and bool(find_breach([ban], steps_of_written_call(f"{first.tool}({literal})")))
    if is_option(literal):
        is_allowed = any(literal in exception.text for exception in ban.exceptions)
        return not is_allowed and (literal in re.split(r"[ ,{}]", first.text) or " -" not in first.text)
    if literal in _RUNNERS:  # `uv run pip` would still install behind uv's back.
        return any(re.fullmatch(r"Bash\((?!pip|npm|yarn|conda|git|uv|poetry)\w+ \*\)", p.text) for p in ban.patterns)
    ban = ban._replace(patterns=tuple(pattern._replace(conditions=()) for pattern in ban.patterns))
    return is_command(literal) and bool(find_breach([ban], steps_of_written_call(f"$ {literal}")))
