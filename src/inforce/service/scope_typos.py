"""Warns where a question's scope value looks like a misspelling of a value that has records.

"Ohio." and "new_york" are examples. Such values are never merged, since `cust-1` and `cust_1` may be two customers.
"""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher

from inforce.core.enums import Action
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.ledger import scope_index
from inforce.ledger.view import View
from inforce.rules.authority import TrustLevel
from inforce.rules.limit import Limit
from inforce.rules.resolve import Resolution
from inforce.text.tokens import phrase_of

_MIN_TYPO_LENGTH, _MIN_SIMILARITY = 5, 0.86  # Letters, and the share of them that must agree.


def are_near_spellings(value: str, other: str) -> bool:
    """Whether two values differ in no more than punctuation, spaces, accents or a typo. Numbers have no typos."""
    first, second = _letters(value), _letters(other)
    may_be_typo = (
        min(len(first), len(second)) >= _MIN_TYPO_LENGTH and (first + second).isalpha() and len(first + second) < 200
    )
    return fold(value) != fold(other) and (bool(first and first == second) or (may_be_typo and _is_typo(first, second)))


def _is_typo(value: str, other: str) -> bool:
    swapped = (value[:index] + value[index + 1] + value[index] + value[index + 2 :] for index in range(len(value) - 1))
    return other in swapped or SequenceMatcher(None, value, other).ratio() >= _MIN_SIMILARITY


def near_miss_limits(
    resolution: Resolution, view: View, resolve_in_scope: Callable[[dict[str, str]], Resolution]
) -> Iterator[Limit]:
    """Yields a warning for each scope value of the query that nearly matches a stored value with records."""
    question, winner = resolution.query, resolution.choice.winner
    unused = [name for name in question.scope if name not in question.snapshot.policy.scopes]
    if not (winner and question.subject and (unused := [name for name in unused if name not in winner.scope])):
        return
    varies_by = {name for shape in view.shapes(question.subject) for name in shape}
    for name in (name for name in unused if name in varies_by):
        for near in _near_values(view, name, question.scope[name]):
            respelled = resolve_in_scope(question.scope | {name: near})
            entries = (*respelled.claims, *respelled.groups["blocked"], *respelled.groups["gates"])
            if any(name in entry.scope and not entry.hint for entry in entries):
                requested = excerpt(question.scope[name])
                other = "another value" if question.snapshot.policy.is_private(name) else excerpt(near)
                reason = f"{requested} is much like {other}, which has records of its own as a {excerpt(name)}"
                yield Limit(Action.WARN, reason, "the scope, spelled as the memory has it")
                break


def _near_values(view: View, name: str, value: str) -> list[str]:
    """The stored values of a scope name that nearly match `value`.

    Values with the same words are found through the index. If there are none, values of similar length are scanned for
    typos.
    """
    same_words = scope_index.held_values(view, [phrase_of(value)])
    if held := [held_value for held_value in same_words if held_value.name == name]:
        values = [held_value.spelling for held_value in held if held_value.trust == TrustLevel.VOUCHED]
        return [other for other in dict.fromkeys(values) if are_near_spellings(value, other)]
    size = len(letters := _letters(value))
    letter_set = set(letters)

    def is_near(other: str) -> bool:
        plain = other.lower()  # A cheap filter first: most stored values lack too many of the letters of `value`.
        lacking = len(letter_set.difference(plain)) if plain.isascii() else 0
        return lacking <= (size // 4 if letters.isalpha() else 0) and are_near_spellings(value, other)

    return list(dict.fromkeys(scope_index.vouched_values(view, name, (size * 3 // 4, 2 * size + 2), is_near)))


def _letters(value: str) -> str:
    return phrase_of(value).replace(" ", "")
