"""Parses a question: the sentence that asks, whether it wants a fact or an act, and what kind of answer it seeks."""

import re
from enum import Enum, auto
from typing import NamedTuple

from inforce.text.lexicon import compile_grammar
from inforce.text.sentences import split_sentences
from inforce.text.small_talk import is_small_talk

_OPENING = compile_grammar(
    r"^(?:(?:hi|hello|hey|ok(?:ay)?(?! to| if)|so|and|but|also|now|then|sorry|thanks|quick question)\b[\s,:]+"
    r"|(?:was|am) wondering (?=WH\b))+"
)
_TAG = compile_grammar(r",? (?:please|thanks|for me|(?:would|will|could|can) you)\W*$")
_ASKS = compile_grammar(r"(?:(?:PREPOSITION )?WH|AUX)\b")
_LATE_ASKING = compile_grammar(
    r"[,;:] (?:so |and |but )?(?=(?:PREPOSITION )?WH(?:['’]s|(?: \w+){0,2} AUX)\b|(?:can|could|may) (?:i|we|you)\b)"
    r"|, (?:so|then) (?=(?:just|VERB) |(?!PRONOUN|AUX)\w+ (?:DETERMINER|it|them)\b)"
    r"|, (?:but |so )?(?=please \w|go ahead )"
)
_PERMISSION = compile_grammar(
    r"(?:(?:can|could|may|should|shall) (?:i|we)|(?:can|could|would|will) you|(?:am i|are we|are you) ALLOWED to"
    r"|(?:is it )?ALLOWED(?: for (?:me|us))? (?:to|if i|if we)|i(?: will|['’]ll)|let['’]s"
    r"|please|kindly|go ahead and|just"
    r"|(?:i|we)(?: want| need| plan| would like|['’]d like| am going|['’]m going) (?:you )?to) "
)
_TELLING = compile_grammar(
    r"(?:(?:tell|remind|show|give|send) (?:me|us)(?: again)?(?: of| about)?|(?:do you )?(?:know|remember|recall)"
    r"|look up|find out|explain|describe) "
)
_RELAYED = compile_grammar(r"^.*\b(?:wants? to know|(?:is|are) asking|asks|asked|wonders?|wondering) (WH .+?)\W*$")
# An order opens with a verb. Most verbs are nouns too, so bare search words differ by their lack of an article.
_ORDER = compile_grammar(
    r"(?!(?:DETERMINER|PREPOSITION|WH|PRONOUN|if|before|after|as)\b|(?!have )AUX\b)"
    r"(?:(?:[bw]?ring|[a-z-]+(?<!ing)(?<![^s]s)(?<![^e]ed)) (?:DETERMINER|it|him|them|me|us)\b"
    r"|(?:\w+-)?VERB (?!AUX\b)(?:.*\b(?:DETERMINER|to|it|him|them)\b|.*[.!]$|(?-i:[A-Z\d])))"
)
_OPEN_QUESTION = compile_grammar(
    r"how (?:do|does|did) .* work\W*$|what about|(?:tell|remind) (?:me|us) about"
    r"|what (?:did|have|do) (?:we|you) (?:decided?|agreed?|know|say|said|settled?) (?:about|on|regarding|for)"
    r"|what (?:was|has been|is) (?:decided|agreed|known) (?:about|on|for)"
    r"|what(?: is|['’]s| are) (?:our|the) (?:policy|policies|rules?|plan|decision|position) (?:on|for|about|regarding)"
)
_HOW_TO = compile_grammar(r"how (?:do|can|could|should|would) (?:i|we) (.+)|(?:can|could|may) (.+)")
_PURPOSE = compile_grammar(r",? (?:so(?: that)?|because|since|as) (?:i|we|you|it|they|he|she)\b[^?]*")
_YES_OR_NO, QUESTION_WORD = compile_grammar(r"AUX\b"), compile_grammar(r"\bWH(?: many| much)?\b")

_KIND = compile_grammar(
    r"(?:PREPOSITION )?(?:what|which|how(?: many| much)?) (?!AUX\b)"
    r"(?P<kind>(?:(?:kind|type|sort) of )?[a-z]+)(?<!ed)(?= AUX\b)"
)
_HEAD = compile_grammar(
    r"(?:(?:what|which|who)(?: is| are| was| were|['’]s)|what|which|how (?:much|many)) (?!AUX\b)(?:DETERMINER )?"
    r"(?P<head>.+?)(?= (?:PREPOSITION|AUX|PRONOUN|that|which|today|now)\b|\W*$)"
)


class QuestionType(Enum):
    """What a question asks for: a detail, a yes or no, anything on a topic, or that something be done."""

    DETAIL = auto()  # Who, when, how much.
    WHETHER = auto()
    TOPIC = auto()  # Anything about a subject: "How does the trial work?", or bare search words.
    ACT = auto()


class ParsedQuestion(NamedTuple):
    """A question with its type (`form`).

    `focus` is the clause that asks. For a request, `act` is the requested act, worded as an order.
    """

    text: str
    focus: str
    form: QuestionType
    act: str | None = None


def parse_question(question: str) -> ParsedQuestion:
    """Find the last clause of a message that asks or orders, and classify it."""
    sentences = [without_opening(sentence) or sentence for sentence in split_sentences(question)] or [""]
    sentences = [sentence for sentence in sentences if not is_small_talk(sentence)] or sentences
    text = " ".join(sentences[-8:])
    clauses = [
        sentence if _ASKS.match(sentence) else _LATE_ASKING.split(sentence)[-1]
        for sentence in map(_without_tag, sentences)
    ]
    for asks in (_is_question, _PERMISSION.match, _TELLING.match, _ORDER.match):
        if focus := next((clause for clause in reversed(clauses) if asks(clause)), None):
            return _classify(text, focus)
    return ParsedQuestion(text, sentences[-1] if len(sentences) > 8 else text, QuestionType.TOPIC)


def without_opening(sentence: str) -> str:
    """Remove the greeting or conjunction that a sentence opens with."""
    return _OPENING.sub("", sentence)


def asks_or_orders(clause: str) -> bool:
    """Whether the clause's first words make it a question or a request, whatever its punctuation."""
    return any(opening.match(clause) for opening in (_ASKS, _PERMISSION, _TELLING, _ORDER))


def _without_tag(sentence: str) -> str:
    """Rewrite "Close it, would you?" as an order, and "She wants to know when we open." as a question."""
    return sentence if _ASKS.match(sentence) else _TAG.sub(".", _RELAYED.sub(r"\1?", sentence))


def as_order(action: str) -> str:
    """Strip the words that make an act a request: "Can I please deploy?" becomes "deploy"."""
    while asking := _PERMISSION.match(action):
        action = action[asking.end() :]
    return action.rstrip(" .?!")


def _is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？")) or bool(_ASKS.match(sentence) and not sentence.endswith((".", "!")))


def _classify(text: str, focus: str) -> ParsedQuestion:
    if _is_question(focus) or _TELLING.match(as_order(focus)):
        focus = _PURPOSE.sub("", focus) or focus
    order = as_order(focus)
    if opening := _OPEN_QUESTION.match(order):
        topic = order[opening.end() :] or re.sub(r"(?i)^how \w+|work$", "", order)
        return ParsedQuestion(text, topic.strip(), QuestionType.TOPIC)
    if telling := _TELLING.match(order):
        wanted = order[telling.end() :]
        return ParsedQuestion(text, f"{wanted}?" if _ASKS.match(wanted) else f"What is {wanted}?", QuestionType.DETAIL)
    if _PERMISSION.match(focus) or (not _is_question(focus) and _ORDER.match(focus)):
        return ParsedQuestion(text, focus, QuestionType.ACT, order)
    how = _HOW_TO.match(order)
    act = how and (how[1] or f"let {how[2]}")
    if _YES_OR_NO.match(focus):
        return ParsedQuestion(text, focus, QuestionType.WHETHER, act)
    return ParsedQuestion(text, focus, QuestionType.DETAIL if QUESTION_WORD.search(focus) else QuestionType.TOPIC, act)


def head_asked(question: str) -> str:
    """Return the noun phrase that is asked for: "door code" in "What is the door code of the annex?"."""
    match = _HEAD.match(question)
    return match["head"] if match else ""


def kind_asked(question: str) -> str:
    """Return the kind of answer, which an answer need not repeat: "language" in "Which language is it written in?"."""
    match = _KIND.match(question)
    return match["kind"] if match else ""
