"""Splits a message into clauses, and says whether each asks, qualifies a question or tells a story."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from inforce.text.dates import PERIOD
from inforce.text.lexicon import compile_grammar, is_generic
from inforce.text.question import QuestionType, asks_or_orders, parse_question, without_opening
from inforce.text.question_dates import find_time_phrases, without_times
from inforce.text.sentences import split_sentences
from inforce.text.small_talk import is_small_talk
from inforce.text.terms import terms_of

_SELF = r"(?:i|we|he|she|im|ive|weve)\b"
_SUBJECT = rf"(?:{_SELF}|(?:it|they|you|my|our|his|her|their)\b)"
_CONDITION = r"(?:if|when|whenever|while|after|before|until|unless|once)"
_REASON = r"(?:because|cause|cos|since|as|like|though|although|(?:given|seeing|now|considering)(?: that| as)?)"
_QUESTION = r"(?:(?:PREPOSITION )?WH(?:['’]?s\b|(?: \w+){0,2} (?:AUX|am)\b(?! \d))|how (?:much|many|long|often)\b)"
_BOUNDARY = compile_grammar(
    r"(?<=[,;:)]) (?!\d{4}\b)|(?<= [—–-]) |(?<=[—–])(?! )| (?=\()"
    rf"| (?=(?:and|but|so) (?:{_SUBJECT}|{_QUESTION}|AUX\b|(?:just )?(?:need|want|wonder)))"
    rf"| (?=(?:{_CONDITION}|{_REASON}) {_SUBJECT}|(?:who|that|which) PAST\b|having \w|as an? \w)"
    rf"| (?={_QUESTION}|{_SELF}|AUX (?:it|that)\b)"
)
_JOINED = compile_grammar(r"(?:and|but|so) |\(")
_QUALIFYING = compile_grammar(rf"{_CONDITION} (?!AUX\b)|(?:that|which|who) PAST\b")
_EXPLAINING = compile_grammar(rf"{_REASON} {_SUBJECT}|having |as an? ")
_NARRATING = compile_grammar(rf"{_SELF}|(?:\S+ ){{0,4}}(?:AUX|PAST)\b|(?:my|our) (?:\S+ ){{1,2}}[a-z]+s\b")
# A clause cannot end in these words, so the text after them continues the clause.
_OPEN_ENDED = compile_grammar(rf"(?:^| )(?:AUX|am|WH|PREPOSITION|{_CONDITION}|{_REASON}|and|but|so|that|than|whether)$")
_HAS_VERB, _STARTS_WITH_AUX = compile_grammar(r"\b(?:AUX|WH['’]?s)\b"), compile_grammar(r"AUX (?:it|that)\b")
_ASKS_UNMARKED = compile_grammar(r"WHs\b")
# "Bought a car" and "Have been here a year" are statements, though they open like an order and a question.
_RECOUNTING = compile_grammar(r"(?:just |am |(?:have|was)(?:n['’]?t)? )?PAST (?!\w+ AUX\b)")

# In "Is it safe to swim?" and "How long does it take to ship?", "it" does not refer to anything.
_DUMMY_IT = (
    r"it (?:\w+ )?(?:takes?|costs?|ALLOWED|true|right|the case|possible|necessary|required|legal|normal|too late)"
    r" (?:\w+ ){0,2}(?:to|that|if|whether) \w"
)
_PRONOUN = rf"(?:they|(?:this|that|these|those)(?! {PERIOD}\b)|(?!{_DUMMY_IT})it)"
_FOLLOW_UP = compile_grammar(
    rf"(?:(?:PREPOSITION )?WH(?: \w+){{0,3}}(?: AUX|['’]?s)|AUX) {_PRONOUN}\b|{_PRONOUN}(?:['’]s| AUX)\b"
    r"|(?:PREPOSITION|per|each|every|including|excluding|before|after|plus|or)\b(?!.*\bAUX\b)"
    r"|(?:how (?:many|much)|which|why)(?: \w+){0,2}\W*$|(?:are you|you) (?:sure|certain)\b"
)
REFERS_BACK = compile_grammar(
    rf"\b(?:(?!{_DUMMY_IT})it|them|(?:that|this|those|these)(?= (?:PREPOSITION|AUX)\b|\W*$))\b"
)
PAST_VERB = compile_grammar(r"\b(?:PAST|did|had|was|were|(?:since|after) [a-z]+ing)\b")
_AROUND_A_TIME = frozenset("back mean meant around about ie".split())


class ClauseRole(Enum):
    """What a clause does in its message."""

    ASKS = auto()  # A question or a request.
    TELLS = auto()  # A statement of its own: "I joined in June".
    QUALIFIES = auto()  # A condition or a relative clause: "if I join in June", "who joined in June".
    FRAGMENT = auto()  # Words without a verb: "in Oslo".


class Clause(NamedTuple):
    """A clause of a message.

    `text` includes the clause's punctuation and conjunction, and `bare` does not. `sentence` is the index of the
    clause's sentence in the message.
    """

    text: str
    role: ClauseRole
    sentence: int

    @property
    def bare(self) -> str:
        return _strip_clause(self.text)


def split_clauses(message: str) -> list[Clause]:
    """Split a message into clauses, in order. Every word belongs to exactly one."""
    return [
        clause
        for number, sentence in enumerate(split_sentences(message))
        for clause in _split_sentence(sentence, number)
    ]


def join_clauses(clauses: Iterable[Clause]) -> str:
    """Join clauses into a message again, with one sentence a line."""
    lines = []
    for _, group in groupby(clauses, key=lambda clause: clause.sentence):
        in_sentence = list(group)
        line = " ".join(clause.text for clause in in_sentence).rstrip(" ,;:—–-")
        is_question = any(
            clause.role is ClauseRole.ASKS and parse_question(clause.bare).form is QuestionType.DETAIL
            for clause in in_sentence
        )
        lines.append(f"{line}?" if is_question and line[-1:].isalnum() else line)
    return "\n".join(lines)


def is_follow_up(clause: Clause) -> bool:
    """Whether a question has no subject of its own: "Is that per month?", "And in Oslo?", "Which currency?"."""
    return bool(_FOLLOW_UP.match(clause.bare)) or not has_subject(clause)


def is_request(clause: Clause) -> bool:
    """Whether the clause asks for an act rather than a fact."""
    return clause.role is ClauseRole.ASKS and parse_question(clause.bare).form is QuestionType.ACT


def has_subject(clause: Clause) -> bool:
    """Whether the clause has a word that is specific enough to be the subject of a question."""
    words = terms_of(without_times(clause.bare)).words
    return not is_small_talk(clause.bare) and any(not is_generic(word.stem) for word in words)


def tells_of_the_past(clause: Clause) -> bool:
    """Whether the clause has a verb in the past tense, unlike "I need the figure for 2024"."""
    return bool(PAST_VERB.search(clause.text))


def is_only_a_time(text: str) -> bool:
    """Whether the text only names a time, as "Back in 2024," and "I mean last June." do."""
    rest = terms_of(without_times(_strip_clause(text))).words
    return bool(find_time_phrases(text)) and all(word.plain in _AROUND_A_TIME for word in rest)


def _strip_clause(text: str) -> str:
    return without_opening(" ".join(text.split()).strip(" ,;:()—–-"))


def _split_sentence(sentence: str, number: int) -> list[Clause]:
    clauses: list[Clause] = []
    for piece in _clause_texts(sentence):
        role = _role_of(piece, clauses[-1] if clauses else None)
        if role is ClauseRole.TELLS and clauses and is_only_a_time(clauses[-1].text):  # "In 2023, I moved."
            piece = f"{clauses.pop().text} {piece}"
        clauses.append(Clause(piece, role, number))
    if sentence.endswith("?") and all(clause.role is not ClauseRole.ASKS for clause in clauses):
        # The question mark alone asks, as in "Joined in June, sick pay?".
        fragments = [index for index, clause in enumerate(clauses) if clause.role is ClauseRole.FRAGMENT]
        index = fragments[-1] if fragments else -1
        clauses[index] = clauses[index]._replace(role=ClauseRole.ASKS)
    return clauses


def _clause_texts(sentence: str) -> Iterator[str]:
    current = ""
    for piece in filter(None, _BOUNDARY.split(sentence)):
        if current and not _continues_clause(current, piece):
            yield current
            current = ""
        current = f"{current} {piece}".lstrip()
    yield current


def _continues_clause(before: str, piece: str) -> bool:
    """Whether `piece` continues the clause `before` it, as in "How much | is it" and "Tell me | how much"."""
    if not _strip_clause(before) or not _strip_clause(piece):
        return True
    if not before[-1].isalnum() or _JOINED.match(piece):
        return False
    if _OPEN_ENDED.search(before[-20:]):
        return True
    if _STARTS_WITH_AUX.match(piece) and _asks(before):
        return not (_HAS_VERB.search(before) and has_subject(Clause(before, ClauseRole.ASKS, 0)))
    return _asks(before) and _asks(piece) and not _QUALIFYING.match(piece)


def _asks(piece: str) -> bool:
    bare = _strip_clause(piece)
    opens_so = asks_or_orders(bare) or _ASKS_UNMARKED.match(bare)
    return bool(opens_so) and not (_RECOUNTING.match(bare) or _EXPLAINING.match(bare) or is_only_a_time(bare))


def _role_of(piece: str, previous: Clause | None) -> ClauseRole:
    bare = _strip_clause(without_times(piece))  # "May" is no verb here.
    attached = previous is not None and previous.text[-1].isalnum() and not _JOINED.match(piece)
    if is_only_a_time(piece):
        return ClauseRole.FRAGMENT
    if _QUALIFYING.match(bare) and (attached or not bare.lower().startswith(("who", "which"))):
        return ClauseRole.TELLS if previous and attached and previous.role is ClauseRole.TELLS else ClauseRole.QUALIFIES
    # Between commas, "who started in May," is a remark and no question.
    if _EXPLAINING.match(bare) or (previous and _QUALIFYING.match(bare) and piece.endswith(",")):
        return ClauseRole.TELLS
    if _asks(piece):
        return ClauseRole.ASKS
    if not _NARRATING.match(bare):
        return ClauseRole.FRAGMENT
    # Without a comma, "the fee we agreed in May" cannot be told from "the fee I joined in May".
    return ClauseRole.QUALIFIES if previous and attached and previous.role is ClauseRole.ASKS else ClauseRole.TELLS
