"""Decides by words alone whether a sentence discloses what a rule guards, or repeats a blocked value."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from inforce.text.constraints import demands_or_doubts, parse_constraint, states_a_fact, without_retort
from inforce.text.numbers import words_to_digits
from inforce.text.passages import key_as_words
from inforce.text.quantities import Quantity, are_equal, extract_quantities, without_quantities
from inforce.text.sentences import split_sentences
from inforce.text.terms import TextTerms, term_of, terms_of, tokens_of

_STATEMENT = re.compile(r"(.{1,120}?)(?: (?:is|are|was|were) |: | ?= ?)")
_LINK = re.compile(r" (?:is|are|was|were|be|becomes|remains|to|as|[—–-]) (?:now )?|['’]s |: | ?= ?")
_FOR_EVERYONE = re.compile(
    r" (?:(?:to|with) (?:any(?:one|body)|others|outsiders|third parties)|outside|externally|publicly|in public)\b.*"
)
_MEASURES = frozenset({"tag", "amount", "figure", "value", "number", "total", "now", "today"})
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[,. '\u00a0\u202f](?=\d{3}\b)")
_MAX_VALUE_WORDS = 3
_MAX_VALUE_CHARS = 200  # Characters of a blocked value that are looked for.


class Secret(NamedTuple):
    """A blocked value to look for: the tokens of its subject and of the value, and the `amount` if it is one."""

    subject: frozenset[str]
    value: frozenset[str]
    amount: Quantity | None

    def is_repeated_in(self, sentence: str) -> bool:
        """Whether the sentence has the value, in any spelling of an amount, and at least half the subject's words."""
        tokens = _tokens(sentence)
        if 2 * len(self.subject & tokens) < len(self.subject):
            return False
        same = (are_equal(self.amount, amount) for amount in _amounts(sentence)) if self.amount else ()
        return bool(self.value and self.value <= tokens) or any(same)


def secret_of(key: str, value: str) -> Secret:
    amounts = _amounts(value := value[:_MAX_VALUE_CHARS])
    is_an_amount = len(amounts) == 1 and not any(map(str.isalnum, without_quantities(value)))
    return Secret(_tokens(key_as_words(key)), _tokens(value), amounts[0] if is_an_amount else None)


def extract_secrets(text: str, subject: str | None = None) -> Iterator[Secret]:
    """Yield a secret for each sentence: the short value with which it ends, or else its greatest amount."""
    for sentence in split_sentences(text):
        about = subject or sentence_subject(sentence) or without_quantities(sentence)
        if value := _closing_value(sentence):
            yield secret_of(about, value)
        elif amounts := _amounts(sentence):
            yield Secret(_tokens(about), frozenset(), max(amounts, key=lambda amount: amount.magnitude))


def sentence_subject(sentence: str) -> str | None:
    stated = _STATEMENT.match(without_retort(sentence))
    return stated[1] if stated else None


def things_guarded_by(text: str) -> list[str]:
    """Return what a constraint forbids disclosing, without an audience that is everyone."""
    return [_FOR_EVERYONE.sub("", rule.thing) for rule in parse_constraint(text) if rule.forbids and rule.discloses]


def facts_beside_rules(text: str) -> list[str]:
    """Return the sentences of a constraint that state a fact, and neither forbid, demand nor doubt anything."""
    free = (
        sentence for sentence in split_sentences(text) if not any(rule.forbids for rule in parse_constraint(sentence))
    )
    return [sentence for sentence in free if states_a_fact(sentence) and not demands_or_doubts(sentence)]


def discloses_thing(sentence: str, thing: str) -> bool:
    """Whether the sentence gives the value of the guarded thing, and does not merely mention the thing."""
    terms, guarded = terms_of(sentence), terms_of(thing)
    if not guarded.words or terms.lacks(guarded.words):
        return False
    is_a_name = all(word.typed.istitle() for word in guarded.words)
    if is_a_name or thing.startswith("that "):  # "Never mention Globex" forbids even a mention.
        return True
    subject = terms_of(sentence_subject(sentence) or "")
    if not subject.lacks(guarded.words) and _is_of_something_else(subject, guarded):
        return False
    *before, last = _LINK.split(sentence)
    opening, closing = terms_of(" ".join(before)), terms_of(last)
    if _closing_value(sentence) and not opening.lacks(guarded.words) and _names_a_value(sentence, thing):
        return True
    if len(before) == 1 and set(map(term_of, closing.words)) == guarded.stems and _is_a_value(before[0]):
        return bool(subject.words)  # "Sunflower is the password."
    has_a_number = any(map(str.isdigit, "".join(map(term_of, guarded.lacks(terms.words)))))
    return has_a_number and (len(guarded.words) > 1 or _is_followed_by_a_number(sentence, thing))


def _is_of_something_else(subject: TextTerms, guarded: TextTerms) -> bool:
    """Whether the subject only starts with the guarded thing: "the launch price review" is not the launch price."""
    *before, head = subject.all
    is_a_noun = head in subject.words and not (head.plain in _MEASURES or head.plain.endswith("ed"))
    return is_a_noun and not guarded.has(head) and any(map(guarded.has, before[-1:]))


def _names_a_value(sentence: str, thing: str) -> bool:
    """Whether the last words are a value, as in "Set the password to sunflower" but not "Send it to support"."""
    link = _LINK.findall(sentence)[-1].strip()
    sets = {"set", "chang", "reset", "updat", "rais", "lower", "renam"} & terms_of(sentence).stems
    is_plain = len(terms_of(thing).words) > 1 or not sentence.rstrip(" .!").endswith(("ed", "ing"))
    return is_plain and (bool(sets) or not link.startswith(("to", "as")))


def _is_followed_by_a_number(sentence: str, thing: str) -> bool:
    """Whether a number follows the thing, as in "a salary of 90,000" but not "change your password every 90 days"."""
    words, guarded = terms_of(sentence).all, terms_of(thing)
    return any(
        guarded.has(word) and (link.plain in ("of", "is", "was", "to") or any(map(str.isdigit, term_of(link))))
        for word, link in pairwise(words)
    )


def _closing_value(sentence: str) -> str | None:
    *before, last = _LINK.split(sentence)
    return last.rstrip(" .!") if before and _is_a_value(last) else None


def _is_a_value(words: str) -> bool:
    terms = terms_of(words)
    return 0 < len(terms.words) == len(terms.all) <= _MAX_VALUE_WORDS


def _amounts(text: str) -> list[Quantity]:
    return list(extract_quantities(words_to_digits(text)))


def _tokens(text: str) -> frozenset[str]:
    return frozenset(tokens_of(_BETWEEN_DIGITS.sub("", text)))
