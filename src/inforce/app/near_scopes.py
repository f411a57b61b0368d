"""Warns where a scope value only just misses one that has records of its own, as "Ohio." and "new_york" do.

They stay distinct, since `cust-1` and `cust_1` may be two customers.
"""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher

from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.limits import excerpt
from inforce.core.names import fold
from inforce.core.terms import Action
from inforce.ledger import vocabulary
from inforce.ledger.view import View
from inforce.search.scopes import Standing
from inforce.search.words import phrase_of

_PRIVATE = frozenset({"customer", "user", "tenant", "account", "client"})
_TYPO_FROM, _ALIKE = 5, 0.86  # Letters, and the share of them that must agree.


def is_private(scope_name: str) -> bool:
    """Whether one caller must not learn the values of others."""
    return any(word.removesuffix("id").removesuffix("s") in _PRIVATE for word in phrase_of(scope_name).split())


def are_near(one: str, other: str) -> bool:
    """Whether they differ in no more than punctuation, spaces, accents or a slip. Numbers have no slips."""
    first, second = _letters(one), _letters(other)
    may_slip = min(len(first), len(second)) >= _TYPO_FROM and (first + second).isalpha() and len(first + second) < 200
    return fold(one) != fold(other) and (bool(first and first == second) or (may_slip and _is_a_slip(first, second)))


def _is_a_slip(one: str, other: str) -> bool:
    swapped = (one[:at] + one[at + 1] + one[at] + one[at + 2 :] for at in range(len(one) - 1))
    return other in swapped or SequenceMatcher(None, one, other).ratio() >= _ALIKE


def near_misses_of(finding: Finding, view: View, rule: Callable[[dict[str, str]], Finding]) -> Iterator[Limit]:
    """`rule` gives the ruling on the same key in another scope."""
    question, winner = finding.question, finding.choice.winner
    unused = [name for name in question.scope if name not in question.vantage.policy.scopes]
    if not (winner and question.subject and (unused := [name for name in unused if name not in winner.scope])):
        return
    varies_by = {name for shape in view.shapes(question.subject) for name in shape}
    for name in (name for name in unused if name in varies_by):
        for near in _near_values(view, name, question.scope[name]):
            there = rule(question.scope | {name: near})
            if any(
                name in one.scope and not one.hint
                for one in (*there.claims, *there.groups["blocked"], *there.groups["gates"])
            ):
                given, other = excerpt(question.scope[name]), "another value" if is_private(name) else excerpt(near)
                reason = f"{given} is much like {other}, which has records of its own as a {excerpt(name)}"
                yield Limit(Action.WARN, reason, "the scope, spelled as the memory has it")
                break


def _near_values(view: View, name: str, value: str) -> list[str]:
    """Those with the same words are found through the index. For a value that nothing has, the spellings are read."""
    if held := [one for one in vocabulary.held_values(view, [phrase_of(value)]) if one.name == name]:
        values = [one.spelling for one in held if one.standing == Standing.VOUCHED]
        return [other for other in dict.fromkeys(values) if are_near(value, other)]
    size = len(letters := _letters(value))
    own = set(letters)

    def is_near(other: str) -> bool:
        plain = other.lower()  # Most lack too many of its letters, which is quick to see.
        lacking = len(own.difference(plain)) if plain.isascii() else 0
        return lacking <= (size // 4 if letters.isalpha() else 0) and are_near(value, other)

    return list(dict.fromkeys(vocabulary.vouched_values(view, name, (size * 3 // 4, 2 * size + 2), is_near)))


def _letters(value: str) -> str:
    return phrase_of(value).replace(" ", "")
