"""Keyword search: finds the passages that have a question's words, with the rarest words counting most."""

import math
from array import array
from collections.abc import Sequence

from inforce.ledger import passages
from inforce.ledger.view import View
from inforce.text.passages import PassageKind, kind_of_lane
from inforce.text.terms import UNSCOPED

COMMON_WORD_PASSAGES = 200  # A word that occurs in more passages than this is too common to select by.
MAX_QUERY_TOKENS = 256
_FEW_TOKENS = 8
_CACHED_WORDS = 4096


class PostingCache:
    """The passages that have each of the words that were last searched for. A write to the ledger empties it."""

    def __init__(self) -> None:
        self._held: tuple[object, dict[tuple[object, ...], Sequence[int]]] = None, {}

    def at(self, view: View, last: int) -> dict[tuple[object, ...], Sequence[int]]:
        state, found = self._held
        if state != (view.head, last) or len(found) > _CACHED_WORDS:
            self._held = (view.head, last), (found := {})
        return found


class Postings:
    """Searches the inverted index for passages up to the number `last`.

    Results are cached, since one question asks for the same words several times.
    """

    def __init__(self, view: View, last: int, shared: PostingCache | None = None) -> None:
        self._view, self._last = view, last
        self._of_words = shared.at(view, last) if shared else {}
        self._found: dict[tuple[object, ...], Sequence[int]] = {}
        self._best: dict[tuple[object, ...], list[int]] = {}

    def with_tokens(self, lane: str, tokens: Sequence[str], every: bool, most: int) -> list[int]:
        """The numbers of the `most` latest passages that have any of the tokens or, with `every`, all of them."""
        cache_key = (lane, every, most, *tokens)
        found = self._of_words if len(tokens) == 1 and most <= COMMON_WORD_PASSAGES else self._found
        if tokens and cache_key not in found:
            found[cache_key] = array("q", passages.with_tokens(self._view, lane, tokens, every, self._last, most))
        return list(found.get(cache_key, ()))

    def best(self, lane: str, tokens: Sequence[str], scope: Sequence[Sequence[str]], breadth: int) -> list[int]:
        """The numbers of about `breadth` best passages. `scope` holds the tokens of each scope value that was named."""
        cache_key = (lane, breadth, tuple(tokens), *map(tuple, scope))
        if cache_key not in self._best:
            self._best[cache_key] = self._ranked(lane, tokens[:MAX_QUERY_TOKENS], scope, breadth)
        return self._best[cache_key]

    def _ranked(self, lane: str, tokens: Sequence[str], scope: Sequence[Sequence[str]], breadth: int) -> list[int]:
        most = max(COMMON_WORD_PASSAGES, breadth)
        if len(tokens) > _FEW_TOKENS and len(few := self.with_tokens(lane, tokens, False, breadth + 1)) <= breadth:
            return few
        postings = {token: numbers for token in tokens if (numbers := self.with_tokens(lane, [token], False, most))}
        scores: dict[int, int] = {}
        for numbers in postings.values():
            weight = round(100 * math.log(2 * most / len(numbers)))
            scores |= dict.fromkeys(numbers, weight) | {
                number: scores[number] + weight for number in scores.keys() & numbers
            }
        if len(scores) <= breadth < most:
            return sorted(scores, reverse=True)
        best = sorted(sorted(scores, reverse=True), key=scores.__getitem__, reverse=True)[:breadth]
        # Common words may still be rare together, or within one scope.
        shared = [token for token in postings if not any(token in value for value in scope)] or list(postings)
        if any(len(postings[token]) < most and set(postings[token]).issubset(best) for token in shared):
            return best
        best += (together := self.with_tokens(lane, shared, True, breadth // 2))
        if len(together) == breadth // 2 and kind_of_lane(lane) != PassageKind.KEY:
            for extra in [[UNSCOPED], *scope[:MAX_QUERY_TOKENS]]:
                best += self.with_tokens(lane, [*shared, *extra], True, breadth // 2)
        return best
