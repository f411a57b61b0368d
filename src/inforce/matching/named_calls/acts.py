"""Turns one forbidden act, such as "edit files under vendor/ by hand", into patterns.

Every word must be accounted for. One that is not may narrow the act, and then there are no patterns.
"""

import re
from dataclasses import dataclass, field

from inforce.calls.programs import is_option, is_setting, word_set
from inforce.matching.named_calls.idioms import match_idiom
from inforce.matching.named_calls.literals import (
    BARE_PROGRAMS,
    PLACEHOLDER,
    PROGRAMS,
    MaskedText,
    command_pattern,
    is_command,
    is_path,
    is_script,
    path_pattern,
)
from inforce.text.lexicon import COMMON_VERBS, FUNCTION_WORDS, pattern_compiler

_VERBS = {
    "run": r"run|running|execut(?:e|ed|ing)|invok(?:e|ed|ing)|start(?:ed|ing)?",
    "use": r"us(?:e|ed|ing)|call(?:ed|ing)?|pass(?:ed|ing)?|set(?:ting)?|do",
    "edit": r"(?:hand-|manually |directly )?(?:edit(?:ed|ing)?|patch(?:ed|ing)?|updat(?:e|ed|ing))"
    r"|overwrit(?:e|ten|ing)|writ(?:e|ing) (?:to|into)",
    "change": r"(?:manually |directly )?(?:chang(?:e|ed|ing)|modif(?:y|ied|ying)|touch(?:ed|ing)?|alter(?:ed|ing)?)"
    r"|mak(?:e|ing) (?:any )?(?:changes|edits)(?: to| in)?",
    "create": r"creat(?:e|ed|ing)|add(?:ing)?(?= (?:any |new |more )*files)",
    "delete": r"delet(?:e|ed|ing)|remov(?:e|ed|ing)|renam(?:e|ed|ing)|mov(?:e|ed|ing)",
    "read": r"read(?:ing)?|open(?:ed|ing)?|print(?:ed|ing)?|view(?:ed|ing)?|display(?:ed|ing)?|cat"
    r"|look(?:ing)? at",
    "access": r"access(?:ed|ing)?",
    "commit": r"commit(?:ted|ting)?(?: changes to)?|stag(?:e|ed|ing)|check in",
    "fetch": r"(?:fetch|download|send|upload)(?:ing)?(?: anything)?(?: from| to)?|visit",
    "install": r"install(?:ing)?(?: \w+){0,2} (?:with|via|using|through)",
}
_TOOLS = {
    "edit": ["Edit"],
    "change": ["Edit", "Delete"],
    "access": ["Read", "Edit"],
    "create": ["Create"],
    "delete": ["Delete"],
    "read": ["Read"],
}
_pattern = pattern_compiler(
    VERB="|".join([*_VERBS.values(), "cop(?:y|ied)|push|force[- ]push|drop|truncate|amend|rebase|merge|skip|bypass"]),
    LITERAL=r"literal\d+x",
    BRANCH=r"main|master|develop|trunk|literal\d+x",
    PROJECT=r"repo(?:sitory)?|monorepo|project|codebase|workspace|machine|checkout",
)
_VERB_FORMS = {kind: _pattern(rf"(?:{words})(?= |$)") for kind, words in _VERBS.items()}
_NEXT_ACT = _pattern(r"(?:,? (?:or|and|nor)|,) (?=VERB(?:,| \S))|(?<=\w)(?:,? or|,) (?=VERB$)")
_ONLY_A_VERB = _pattern(r"VERB(?= |$)")
_SEPARATOR = _pattern(r",? (?:or|and|nor) |, | ?/ ?")
_QUALIFIER = _pattern(
    r"(?:^| )(?:in|on|to|for|from|with|against|at|as|by|under|inside|when|if|while|during|after|that|which|just|here"
    r"|there|ever|again|anywhere|yourself|[a-z]{3,}(?<!app)(?<!supp)(?<!night)ly)\b"
)
_NOUNS = _pattern(
    r"^(?:(?:the|an?|any|all|plain|bare|raw|either) )+"
    r"|(?<=\dx) (?:files?|folders?|director(?:y|ies)|dir|flags?|options?|syntax|tags|scripts?|package)$"
    r"| (?:(?:sub)?commands?|cli)$"
)
_PLACE = _pattern(
    r"((?:[\w-]+,? ){0,5}?)((?:in|under|inside|within|of|from|at|to|matching) )?(?:the |any )?(?=LITERAL)"
)
_ANY_FILE = word_set(
    "the a an any all anything everything file files code content contents folder folders directory directories new "
    "more other existing source vendored"
)
_WHAT_IS_RUN = word_set(
    "anything everything something one code software full whole long slow local production prod staging live raw sql "
    "e2e ci lint test debug dev"
)
_REFERS_BACK = _pattern(
    r"(?:it|them|there|(?:this|these|those|that)(?: (?:files?|folders?|director(?:y|ies)|package|scripts?|commands?))?"
    r"|(?:anything |files )(?:in it|there|in this (?:folder|directory)))?(?= |$)"
)
_HARMLESS = _pattern(
    r" (?:directly|straight|manually|by hand|yourself|ever|again|here|at all|locally|anywhere|automatically|on your own"
    r"|(?:in|on|for|from) (?:this|the|your) PROJECT|(?:in|on|to) (?:any|every) \w+|for any reason|from the command line"
    r"|as (?:it|they|this) .*|as part of your \w+"
    r"|to git|(?:when|while) (?:committing|pushing)|for (?:\w+ )?(?:package|dependenc)\w*(?: management)?"
    r"|to (?:install|manage|add) (?:\w+ )?(?:packages|dependencies))\b"
)
_PURPOSE = _pattern(r" (?:just |only )?to (?:get|make|fix|save|avoid|speed|silence|work|skip|bypass|stage|force)\b.*")
_ON_A_BRANCH = _pattern(
    r" (?:on|onto|to|into|from) (?:the )?(BRANCH(?:(?:,? or |,? and |, )BRANCH)*)(?: branch(?:es)?)?\b"
)
_IN_PRODUCTION = _pattern(
    r" (?:in|on|against) (?:the )?prod(?:uction)?(?: (?:environment|cluster|namespace|target))?\b"
)
_WITH = _pattern(r" with (?:the )?(LITERAL(?: or LITERAL)*)(?: flag| option)?")
_TO_A_PROGRAM = _pattern(r" (?:to|with|on|when running) (\w+)\b")
_IN_A_FOLDER = _pattern(r" (?:in|inside|under|from) (?:the )?(LITERAL)(?: folder| directory)?")
_CONDITION = _pattern(r" (?:when(?:ever)?|if|while|during)\b.*")
_IS_REGENERATED = _pattern(r"generat|by hand|manually|directly|overwritten")
_HAS_A_PAST = _pattern(r"\b(?:existing|applied|already|merged|committed|old|past|released)\b|migrat")
_ENV_SAMPLES = ".env.{example,sample,template,dist}"


@dataclass
class ActPatterns:
    """The patterns of an act. `asks` says that it is forbidden only under a condition that no pattern can test."""

    lines: list[str] = field(default_factory=list)
    asks: bool = False

    @property
    def is_specific(self) -> bool:
        """Whether it is about more than all use of a program, so that asking would not hold up everyday work."""
        return not any(re.match(r"Bash\((?:[^\s*]+|git (?:commit|push|add)) \*\)$", line) for line in self.lines)


def split_acts(act: str) -> list[str]:
    """The single acts, each with its object: "Read or print X, or push tags" holds three."""
    acts: list[str] = []
    for part in reversed(_NEXT_ACT.split(act)):
        if acts and _ONLY_A_VERB.fullmatch(part) and (verb := _ONLY_A_VERB.match(acts[0])):
            part += acts[0][verb.end() :]
        acts.insert(0, part)
    return acts


def compile_act(act: str, masked: MaskedText, antecedents: list[str]) -> ActPatterns | None:
    """The patterns of an act. `antecedents` are the literals that "it" or a missing object stands for."""
    for found in (_of_idiom(act, masked), _of_named(act, masked, antecedents)):
        if found and found[0] and (patterns := _qualified(ActPatterns(found[0]), found[1], masked)):
            return patterns
    return None


def _of_idiom(act: str, masked: MaskedText) -> tuple[list[str], str] | None:
    def spelled(match: re.Match[str]) -> str:
        return literal if (literal := masked.restored(match[0])) in ("--no-verify", "curl", "bash", "sh") else match[0]

    return match_idiom(PLACEHOLDER.sub(spelled, act))


def _of_named(act: str, masked: MaskedText, antecedents: list[str]) -> tuple[list[str], str] | None:
    """The patterns for what an act names, and the words that follow that."""
    verbs = ((kind, match) for kind, form in _VERB_FORMS.items() if (match := form.match(act)))
    if verb := next(verbs, None):
        kind, rest = verb[0], act[verb[1].end() :].lstrip()
    elif PLACEHOLDER.match(_NOUNS.sub("", act)) or act.partition(" ")[0].rstrip(",") in BARE_PROGRAMS:
        kind, rest = "use", act
    else:
        return None
    back = _REFERS_BACK.match(rest)
    if back and (back.end() == len(rest) or _QUALIFIER.match(rest[back.end() :])):
        items, tail = antecedents, rest[back.end() :]
    elif _QUALIFIER.match(rest) and not PLACEHOLDER.search(rest):
        items, tail = antecedents, f" {rest}"
    else:
        if kind in _TOOLS or kind == "commit":
            if (start := _start_of_paths(rest, masked)) is None:
                return None
            rest = rest[start:]
        end = qualifier.start() if (qualifier := _QUALIFIER.search(rest)) else len(rest)
        items, tail = [_NOUNS.sub("", item) for item in _SEPARATOR.split(rest[:end].rstrip(","))], rest[end:]
    if kind == "fetch":
        hosts = [re.fullmatch(r"(?:https?://)?([\w.-]+\.[a-z]{2,})/?", masked.restored(item)) for item in items]
        return [f"WebFetch(domain:{{,*.}}{host[1]})" for host in hosts if host], tail
    if kind in _TOOLS or kind == "commit":
        paths = [masked.restored(item) for item in items if PLACEHOLDER.fullmatch(item)]
        if re.search(r"\dx (?:folder|director)", act):
            paths = [path if is_path(path) else f"{path}/" for path in paths]
        return _file_patterns(kind, list(filter(is_path, paths)), act, masked), tail
    lines = _command_patterns(items, kind == "run", tail, masked)
    if kind == "install":
        lines = [re.sub(r"^(Bash\(\S+) \*\)", r"\1 {install,add} *)", line) for line in lines]
    return lines, tail


def _start_of_paths(words: str, masked: MaskedText) -> int | None:
    """Where the paths start, if the words before them mean those files whole, unlike "the version in"."""
    if not (place := _PLACE.match(words)):
        return None
    path, described = masked.literals_in(words)[0].lower(), set(place[1].lower().split()) - _ANY_FILE
    if re.search(r"(?:,| or| such as| like) $", place[1]):  # The paths are further things, or examples.
        return place.end() if not place[2] and described.isdisjoint(["in", "from", "to", "of", "for", "with"]) else None
    if not place[2]:
        is_a_noun = re.match(r"literal\d+x (?!or\b|and\b|file|folder|dir|package)", words[place.end() :])
        is_whole = described.isdisjoint(FUNCTION_WORDS) and not (is_a_noun and described)
    else:
        is_output = "generated" in place[1] and not re.fullmatch(r"(?:\./)?(?:src|lib|apps?|packages|docs)/?", path)
        is_whole = bool(not described or is_output or any(word[:-1][:5] in path for word in described if word[3:]))
    return place.end() if is_whole else None


def _file_patterns(kind: str, paths: list[str], act: str, masked: MaskedText) -> list[str]:
    lines, whole = list[str](), masked.restored(masked.text)
    for path in map(path_pattern, paths):
        is_family = path in (".env*", ".env.*", "*.env*") or (path == ".env" and " files" in act)
        glob = ".env{,.*}" if is_family and path == ".env" else path
        if kind == "commit":
            name = f"{{,*/}}{glob.rstrip('/')}{'{,/*}' if glob.endswith('/') else ''}".replace("**/", "")
            lines += [f"Bash(git add * {name} *)", *([f"!Bash(git add {_ENV_SAMPLES})"] if is_family else [])]
            continue
        # Output may be deleted and made again, and a new migration is no change to an old one.
        tools = [
            tool for tool in _TOOLS[kind] if kind == "delete" or tool != "Delete" or not _IS_REGENERATED.search(whole)
        ]
        tools = ["Modify" if tool == "Edit" and _HAS_A_PAST.search(f"{act} {path}") else tool for tool in tools]
        lines += [f"{tool}({glob})" for tool in tools] + [f"!{tool}({_ENV_SAMPLES})" for tool in tools if is_family]
    return lines


def _command_patterns(items: list[str], is_run: bool, tail: str, masked: MaskedText) -> list[str]:
    lines, before = list[str](), list[str]()
    for item in items:
        text, is_literal = masked.restored(item), bool(PLACEHOLDER.fullmatch(item))
        words = text.split()
        if not words:
            continue
        is_a_last_word = re.fullmatch(r"[a-z-]+", text) and text not in PROGRAMS
        if is_a_last_word and before[1:] and is_option(text) == is_option(before[-1]):  # "terraform apply or destroy"
            words = [*before[:-1], text]
            text, is_literal = " ".join(words), True
        if is_literal and text.startswith("mcp__"):
            lines.append(text)
            continue
        if is_literal:
            is_named = is_command(text, is_run) or is_option(text) or text in ("@latest", "@next")
            is_named &= "&&" not in words
        elif words[0] in (PROGRAMS if is_run else BARE_PROGRAMS) or (PLACEHOLDER.match(item) and is_script(words[0])):
            plain = set(item.split()[1:]) - {"up", "down", "status", "ls", "ps", "logs"}
            is_prose = any(word in FUNCTION_WORDS or word.endswith(("s", "ing")) for word in plain)
            is_named = len(words) <= 5 and not is_prose
        else:
            is_named = is_run and _looks_like_a_command(words)
            if len(words) == 1 and (text in COMMON_VERBS or text == "migrate"):  # A task of some program.
                is_named, text = is_run and bool(_WITH.match(tail)), f"* {text}"
        if is_named:
            lines.append(f"Bash({command_pattern(text)})")
            before = words
    return lines


def _looks_like_a_command(words: list[str]) -> bool:
    """Whether bare words after "run" are an unknown program, as "flyctl deploy" is and "untrusted code" is not."""
    first, *rest = words
    is_english = first in FUNCTION_WORDS or first in _WHAT_IS_RUN or first.endswith(("s", "ing", "ed", "al", "ive"))
    are_arguments = all(word in COMMON_VERBS or not word.isalpha() for word in rest)
    return bool(re.fullmatch(r"[a-z][\w-]+", first)) and not is_english and are_arguments


def _qualified(patterns: ActPatterns, tail: str, masked: MaskedText) -> ActPatterns | None:
    """Narrows the patterns by the words that follow the command or path, or gives None if those are not understood."""
    lines = patterns.lines
    are_commands = all(line.startswith(("Bash", "!Bash")) for line in lines)
    is_exact = are_commands and patterns.is_specific

    def narrowed(condition: str) -> list[str]:
        return [line if line.startswith("!") else f"{line} {condition}" for line in lines]

    while tail := tail.rstrip(" ,."):
        if (match := _HARMLESS.match(tail)) or (is_exact and (match := _PURPOSE.match(tail))):
            pass
        elif patterns.is_specific and (match := _CONDITION.match(tail)):
            patterns.asks = True
        elif not are_commands:
            return None
        elif match := _IN_PRODUCTION.match(tail):
            lines = narrowed("containing {prod,production}")
        elif (match := _ON_A_BRANCH.match(tail)) and (branches := _branches(match[1], lines, masked)):
            lines = narrowed(f"on branch {branches}")
        elif (match := _WITH.match(tail)) and all(map(_is_switch, switches := masked.literals_in(match[1]))):
            lines = [_with_switch(line, switch) for line in lines for switch in switches]
        elif (match := _TO_A_PROGRAM.match(tail)) and is_command(program := masked.restored(match[1])):
            if not all(line.startswith("Bash(* -") for line in lines):
                return None
            lines = [line.replace("*", program, 1) for line in lines]
        elif (match := _IN_A_FOLDER.match(tail)) and "/" in (folder := masked.restored(match[1])) and is_path(folder):
            lines = narrowed(f"in {folder.removeprefix('./').rstrip('/')}")
        else:
            return None
        tail = tail[match.end() :]
    if any(re.fullmatch(r"Bash\(\* -\w \*\)", line) for line in lines):
        return None  # A letter means something else to each program.
    return ActPatterns([*lines, "!Bash(rm *)"] if "Bash(* --force *)" in lines else lines, patterns.asks)


def _is_switch(literal: str) -> bool:
    return is_option(literal) or is_setting(literal)


def _with_switch(line: str, switch: str) -> str:
    return line.replace("(", f"({switch} ", 1) if is_setting(switch) else line.replace(" *)", f" {switch} *)", 1)


def _branches(words: str, lines: list[str], masked: MaskedText) -> str | None:
    names = [masked.restored(name).removeprefix("origin/") for name in _SEPARATOR.split(words)]
    are_branches = all(
        re.fullmatch(r"(?!.*\.[a-z]{2,4}$)[\w*][\w./*-]*(?<!/)", name) and name not in PROGRAMS for name in names
    )
    if not are_branches or not all("(git " in line or "(* -" in line for line in lines):
        return None
    return f"{{{','.join(names)}}}" if names[1:] else names[0]
