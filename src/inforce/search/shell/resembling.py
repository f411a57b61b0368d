"""Is a constraint about this step? For those whose grammar does not say what they forbid."""

import re
from dataclasses import dataclass
from functools import lru_cache

from inforce.search.shell.breaking import is_typed_in, lies_in
from inforce.search.shell.literals import is_a_path, is_typed, marked
from inforce.search.shell.steps import Step
from inforce.search.shell.vocabulary import with_implied
from inforce.search.terms import tokens_of
from inforce.search.weighing import Signs, weighed
from inforce.search.words import stems_of
from inforce.text.negation import denies

_CLAUSE = re.compile(r"[.;:]\s+|\s[—–-]\s|,\s(?=(?:so|but|and|not|never|use|it|they|except)\b)|\s(?=except|unless)")
_RECOMMENDS = re.compile(
    r"(?i)^(?:but |so |and |always |please )?(?:use|run|prefer|add|write|put|keep|stick|go|open|create|except|unless)\b"
    r"|\b(?:fine|ok|okay|instead$|fair game|welcome|(?:you|we) (?:can|may)\b(?! ?not|['’]t)|go(?:es)? through)"
)
_WARNS_OFF = re.compile(r"(?i)\b(?:avoid|leave|off)\b")
_GRAVE = "delete force publish deploy reset drop flush merge rebase sudo kill global rewrite skip grant rename migrate"
_SECRET = re.compile(r"(?i)\b(?:read|open|print|display|secret|password|credential|token|key|private|look)")
_WITHOUT_GRAMMAR, _DESPITE_GRAMMAR = 0.0, 3.7  # Log-odds.
_PLAIN = "git file run go make new origin branch remote package app src"


@dataclass(frozen=True)
class _Said:
    against: frozenset[str]
    allowed: frozenset[str]
    literals: list[str]
    allowed_literals: list[str]


def resembles(text: str, step: Step, is_understood: bool) -> bool:
    """More is asked of a step that the constraint's grammar has let pass."""
    signs = signs_of(text, step)
    return signs is not None and weighed("command", signs) >= (_DESPITE_GRAMMAR if is_understood else _WITHOUT_GRAMMAR)


def signs_of(text: str, step: Step) -> Signs | None:
    said, plain = _said(text), set(stems_of(_PLAIN))
    path = bool(step.path) and any(lies_in(step.path or "", one) for one in said.literals if is_a_path(one))
    typed = any(is_typed_in(step.typed, one.split()) for one in said.literals if is_typed(one))
    own = step.own - plain
    shared = {stem for stem in own if said.against & with_implied([stem], done=stem in step.doing)}
    looks = bool(step.doing & {"read", "copi"}) or (step.on_files and not step.path) or step.doing <= plain
    if not (shared or path or typed) or (looks and not (step.path and _SECRET.search(text))):
        return None
    done, grave = shared & step.doing, step.doing & set(stems_of(_GRAVE))
    kept = any(is_typed_in(step.typed, one.split()) or lies_in(step.path or "", one) for one in said.allowed_literals)
    named = [one for one in said.literals if is_typed(one) or is_a_path(one)]
    live = "product" in step.about
    return {
        "its_path": path,
        "its_command": typed,
        "words": min(3, len(shared)),
        "doing_words": min(2, len(done)),
        "same_words": min(3, len(own & said.against)),
        "share_of_step": len(shared) / len(own) if own else 0,
        "share_of_rule": len(said.against & step.about) / max(1, len(said.against)),
        "grave": bool(grave),
        "grave_named": bool(grave & said.against),
        "live_named": live and bool(with_implied(said.against, done=False) & {"product"}),
        "wrong_place": not live and "product" in with_implied(said.against, done=False),
        "wrong_literal": bool(named) and not (path or typed),
        "wrong_file": bool(step.path) and not path,
        "exception_words": min(2, len(step.own & said.allowed - said.against)),
        "exception_literal": kept,
        "only_looks": looks,
    }


@lru_cache(maxsize=4096)
def _said(text: str) -> _Said:
    whole = marked(text)
    clauses = _CLAUSE.split(whole.text)
    allows = [bool(_RECOMMENDS.search(one)) and not (denies(one) or _WARNS_OFF.search(one)) for one in clauses]
    against, allowed = (" ".join(one for one, it in zip(clauses, allows, strict=True) if it == side) for side in (0, 1))
    stems = [frozenset(tokens_of(whole.restored(side))) for side in (against, allowed)]
    return _Said(stems[0], stems[1], whole.literals_in(against), whole.literals_in(allowed))
