"""Applies the constraints that forbid disclosure: finds the records that they cover, and cuts passages out of texts."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.record import Record
from inforce.core.redaction import WITHHELD_PASSAGE
from inforce.core.value import format_statement
from inforce.features.ask.disclosure_rules import disclosure_rules_for, forbids_disclosure
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import Retriever
from inforce.service.embeddings import EmbeddingStore
from inforce.service.key_resolver import KeyResolver
from inforce.text.sentences import split_sentences
from inforce.text.terms import tokens_of

# Before a paragraph, an item of a list, a row of a table or a heading.
_BLOCK_START = re.compile(r"(?<=\n)(?=[ \t]*(?:\r?\n|[-*+] |\d+[.)] |\||#))")
_HEADING = re.compile(r"[ \t]*(#+ .*)\n?")
_MARKUP = re.compile(r"^[\s#>|+-]*(?:\d+[.)] )?|[*`]|__")
_MAX_LOOKUPS = 40  # After so many, reading every rule once is quicker than searching for each sentence.
_MAX_RULES = 500


class RedactedText(NamedTuple):
    """A text without its confidential passages, the sentences that were `removed`, and the `rules` that cover them."""

    text: str
    removed: list[str]
    rules: list[Record]

    def applied_to(self, passage: str) -> str:
        """Cut the same sentences from an excerpt of the text, which may have lost its markup and its line breaks."""
        for sentence in self.removed:
            words = r"[\W_]+".join(_padded_words(_strip_markup(sentence)).split())
            passage = re.sub(rf"(?<![^\W_]){words}(?![^\W_])[.!?]?", WITHHELD_PASSAGE, passage) if words else passage
        if passage.endswith("…") and self.removed:  # It may have been cut short within a removed sentence.
            whole, _, last = passage.rpartition(". ")
            if _padded_words(last) not in _padded_words(self.text):
                return f"{whole}. {WITHHELD_PASSAGE}" if whole else WITHHELD_PASSAGE
        return passage


class DisclosureRules:
    """The constraints in force that forbid disclosing something. They are matched by words, so no model is loaded."""

    def __init__(self, resolver: KeyResolver, embeddings: EmbeddingStore) -> None:
        self._resolver, self._retriever = resolver, Retriever(resolver.view, embeddings, (), caught_up=True)
        self._blank = Entry("", "", "", fingerprint="", author="", position=0, recorded=resolver.snapshot.now)
        self._cache: dict[tuple[object, ...], list[Record]] = {}

    def is_disclosure_rule(self, constraint: Record) -> bool:
        """Whether the constraint forbids disclosing something."""
        fields = {"source_type": constraint.source_type, "handling": constraint.handling, "text": constraint.text}
        return bool(constraint.text) and forbids_disclosure(replace(self._blank, **fields))

    def covering_claim(
        self, claim: Record, scope: dict[str, str], former_keys: Iterable[str] = ()
    ) -> tuple[Record, ...]:
        """Return the rules that make a whole claim confidential, by covering its key, its value or all of its text."""
        names = filter(None, [claim.key, *former_keys, *claim.aliases])
        rules = [rule for name in names for rule in self._covering(name, None, scope)]
        cut = self.cut(claim.text or ("" if claim.key else format_statement(claim.value, claim.unit, None)), scope)
        remaining = _HEADING.sub("", cut.text).replace(WITHHELD_PASSAGE, "")
        if claim.value is not None or not _padded_words(remaining).strip():
            rules += cut.rules
        return tuple(dict.fromkeys(rules))

    def cut(self, text: str, scope: dict[str, str]) -> RedactedText:
        """Remove each sentence that a rule covers, and the rest of its paragraph, which may be on the same subject.

        If a rule covers a heading, the section under the heading is removed.
        """
        parts, removed, causes, in_secret_section = list[str](), list[str](), list[Record](), False
        for block in _split_blocks(text) if self._may_be_covered(text) else ():
            if _HEADING.fullmatch(block):
                rules = self._covering(_strip_markup(block), None, scope)
                in_secret_section, causes = bool(rules), causes + rules
                parts.append(block)
                continue
            start, rules = (0, []) if in_secret_section else self._first_covered(block, scope)
            rest = block[start:].strip()
            parts.append(block[:start] + block[start:].replace(rest, WITHHELD_PASSAGE, 1) if rest else block)
            removed += filter(lambda sentence: _padded_words(sentence).strip(), split_sentences(rest))
            causes += rules
        return RedactedText("".join(parts) if removed else text, removed, causes if removed else [])

    def _first_covered(self, block: str, scope: dict[str, str]) -> tuple[int, list[Record]]:
        # A line may be a statement of its own, or the wrapped part of one.
        for sentence in dict.fromkeys([*split_sentences(" ".join(block.split())), *split_sentences(block)]):
            if rules := self._covering(None, _strip_markup(sentence), scope):
                match = re.search(r"\s+".join(map(re.escape, sentence.split())), block)
                start = match.start() if match else 0
                earlier, more = self._first_covered(block[:start], scope)
                return earlier, rules + more
        return len(block), []

    def _covering(self, name: str | None, sentence: str | None, scope: dict[str, str]) -> list[Record]:
        if (cache_key := (name, sentence, *scope.items())) not in self._cache:
            if not self._may_be_covered(name or sentence or ""):
                return []
            query = Query("", self._resolver, self._retriever, scope, None, None)
            matches = disclosure_rules_for(query, replace(self._blank, key=name), sentence or " ")
            self._cache[cache_key] = [match.entry.as_record(self._resolver.snapshot.now) for match in matches]
        return self._cache[cache_key]

    def _may_be_covered(self, text: str) -> bool:
        if len(self._cache) < _MAX_LOOKUPS or self._vocabulary is None:
            return bool(text)
        return bool(self._vocabulary) and not self._vocabulary.isdisjoint(tokens_of(text))

    @cached_property
    def _vocabulary(self) -> set[str] | None:
        """The words of every rule, or None if there are too many constraints to read."""
        blocking = [entry for entry in self._resolver.view.unrestricted.briefed() if entry.force is Action.BLOCK]
        if len(blocking) > _MAX_RULES:
            return None
        return {token for entry in filter(forbids_disclosure, blocking) for token in tokens_of(entry.statement)}


def _split_blocks(text: str) -> Iterator[str]:
    for block in _BLOCK_START.split(text):
        heading = _HEADING.match(block)
        yield from filter(None, [heading[0], block[heading.end() :]] if heading else [block])


def _strip_markup(sentence: str) -> str:
    """Remove Markdown. The first cell of a table's row names its subject."""
    return _MARKUP.sub("", sentence).replace(" | ", ": ", 1).strip()


def _padded_words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", text), ""])
