"""The shape of a question: the sentence that asks, and whether it asks for a fact or for something to be done."""

import re
from enum import Enum, auto
from typing import NamedTuple

_PIECE = re.compile(r"\S.{0,499}(?= |$)|\S{500}")  # A longer sentence is read as several.
_AUXILIARY = r"(?:is|are|was|were|do|does|did|has|have|had|can|could|may|might|must|shall|should|will|would)(?:n['’]t)?"
_WH = r"(?:what|which|who|whom|whose|when|where|why|how)"
_PREPOSITION = r"(?:about|at|by|for|from|in|of|on|since|through|to|under|until|with)"
_DETERMINER = r"(?:the|a|an|this|that|these|those|my|our|your|his|her|their|its|all|some|any|every|both)"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_BREAK = re.compile(
    rf"(?<=[?!。？！])\s+|(?<=[。？！])|\s[—–-]\s(?=(?i:{_WH}|{_AUXILIARY})\b)"
    r"|(?<=\.)(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|No|vs)\.)(?<!\bMrs\.)(?<!\b[ei]\.[ge]\.)\s+"
)
_OPENING = _pattern(r"^(?:(?:hi|hello|hey|ok|okay|so|and|but|also|now|then|sorry|thanks|quick question)\b[\s,:]+)+")
_ASKS = _pattern(rf"(?:(?:{_PREPOSITION} )?{_WH}|{_AUXILIARY})\b")
_LATE_ASKING = _pattern(
    rf"[,;:] (?:so |and |but )?(?=(?:{_PREPOSITION} )?{_WH}(?:['’]s|(?: \w+){{0,2}} {_AUXILIARY})\b|(?:can|could|may) (?:i|we|you)\b)"
)
_PERMISSION = _pattern(
    r"(?:(?:can|could|may|should|shall) (?:i|we)|(?:can|could|would|will) you|am i (?:allowed|free|ok|okay) to"
    r"|are (?:we|you) (?:allowed|free|able) to|is it (?:ok|okay|fine|alright|all right|safe|allowed|permitted)"
    r"(?: for (?:me|us))? (?:to|if i|if we)|(?:i|we)(?: want| need| plan| would like|['’]d like| am going|['’]m going) (?:you )?to"
    r"|i(?: will|['’]ll)|let['’]s|please|kindly|go ahead and|just) "
)
_TELLING = _pattern(
    r"(?:(?:tell|remind|show|give|send) (?:me|us)(?: again)?(?: of| about)?|(?:do you )?(?:know|remember|recall)"
    r"|look up|find out|explain|describe) "
)
# An order opens with a verb: no pronoun, plural or participle. Bare search words have no article and no full stop.
_ORDER = _pattern(
    rf"(?!(?:{_DETERMINER}|{_PREPOSITION}|{_AUXILIARY}|{_WH}|i|we|you|he|she|it|they|there|if|before|after|as|\w+one)\b)"
    rf"(?:bring|[a-z-]+(?<!ing)(?<![^s]s)(?<![^e]ed)) (?!{_AUXILIARY}\b)(?:.*\b(?:{_DETERMINER}|to|it|him|them)\b|.*[.!]$)"
)
_OPEN = _pattern(
    r"how (?:do|does|did) .* work\W*$|what (?:did|have|do) (?:we|you) (?:decided?|agreed?|know|say|said|settled?)(?: about| on| regarding| for)"
    r"|what (?:was|has been|is) (?:decided|agreed|known) (?:about|on|for)|what about|(?:tell|remind) (?:me|us) about"
    r"|what(?: is|['’]s| are) (?:our|the) (?:policy|policies|rules?|plan|decision|status|position|arrangements?) (?:on|for|about|of|regarding)"
)
_INVERTED = _pattern(
    rf"(?P<lead>{_PREPOSITION} )?(?P<wh>{_WH})(?P<kind>(?: [\w-]+){{0,4}}?)(?: (?P<verb>{_AUXILIARY})|['’](?P<short>s|re)) (?P<rest>.+)"
)
_KIND = _pattern(
    rf"(?:{_PREPOSITION} )?(?:what|which|how(?: many| much)?) (?!{_AUXILIARY}\b)(?P<kind>(?:(?:kind|type|sort) of )?[a-z]+)(?<!ed)"
    rf"(?= {_AUXILIARY}\b)"
)
_PARTICIPLE = re.compile(
    r" (?=(?:[a-z]{2,}ed|[a-z]{3,}ing|kept|held|paid|sent|built|made|sold|born|written|bought|due|set|run|done|taken|given|known)\b)"
)


class Form(Enum):
    DETAIL = auto()  # Who, when, how much.
    WHETHER = auto()
    TOPIC = auto()  # Anything about a subject: "How does the trial work?", or bare search words.
    ACT = auto()


class Phrasing(NamedTuple):
    """`focus` is the part that asks. Of a request, `act` is what would be done, as an order."""

    text: str
    focus: str
    form: Form
    act: str | None = None


def sentences_of(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [one.strip() for line in lines for part in _BREAK.split(line) for one in _PIECE.findall(part)]


def phrasing_of(question: str) -> Phrasing:
    sentences = [_OPENING.sub("", one) or one for one in sentences_of(question)] or [""]
    text = " ".join(sentences[-8:])
    clauses = [one if _ASKS.match(one) else _LATE_ASKING.split(one)[-1] for one in sentences]
    for asks in (_is_question, _PERMISSION.match, _TELLING.match, _ORDER.match):
        if focus := next((one for one in reversed(clauses) if asks(one)), None):
            return _phrased(text, focus)
    return Phrasing(text, sentences[-1] if len(sentences) > 8 else text, Form.TOPIC)


def as_order(action: str) -> str:
    """An act without the words that ask for it: "Can I please deploy?" is "deploy"."""
    while asking := _PERMISSION.match(action):
        action = action[asking.end() :]
    return action.rstrip(" .?!")


def _is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？")) or bool(_ASKS.match(sentence) and not sentence.endswith((".", "!")))


def _phrased(text: str, focus: str) -> Phrasing:
    order = as_order(focus)
    if opening := _OPEN.match(order):
        topic = order[opening.end() :] or re.sub(r"(?i)^how \w+|work$", "", order)
        return Phrasing(text, topic.strip(), Form.TOPIC)
    if telling := _TELLING.match(order):
        wanted = order[telling.end() :]
        return Phrasing(text, f"{wanted}?" if _ASKS.match(wanted) else f"What is {wanted}?", Form.DETAIL)
    if _PERMISSION.match(focus) or (not _ASKS.match(focus) and not focus.endswith("?") and _ORDER.match(focus)):
        return Phrasing(text, focus, Form.ACT, order)
    if re.match(_AUXILIARY + r"\b", focus, re.IGNORECASE):
        permission = re.match(r"(?i)(?:can|could|may) (.+)", order)
        return Phrasing(text, focus, Form.WHETHER, permission and f"let {permission[1]}")
    return Phrasing(text, focus, Form.DETAIL if re.search(rf"(?i)\b{_WH}\b", focus) else Form.TOPIC)


def statement_of(question: str, answer: str) -> str:
    """The question as the claim that this is its answer. The grammar is rough, and enough for a model to compare."""
    question = question.rstrip(" ?.")
    if not (found := _INVERTED.fullmatch(question)):
        asked = re.sub(rf"(?i)\b{_WH}(?: many| much)?\b", lambda _: answer, question, count=1)
        return f"{asked}."
    verb, rest = (found["verb"] or "is").lower(), found["rest"]
    kind = found["kind"].strip() if found["wh"].lower() in ("what", "which") else ""
    answer = f"{found['lead'] or ''}{answer}"
    if verb in ("is", "are", "was", "were"):
        subject, *predicate = _PARTICIPLE.split(rest, maxsplit=1)
        if not predicate and re.match(rf"(?i)(?:{_PREPOSITION}|\w+ed|\w+ing|responsible) ", rest):
            return f"{answer} {verb} {rest}."
        if kind and not predicate and not re.search(rf" {_PREPOSITION}$", rest):
            return f"The {kind} of {rest} {verb} {answer}."
        return " ".join([subject, verb, *predicate, answer]) + "."
    return f"{rest} {answer}."


def claim_of(question: str) -> str:
    """What a yes-or-no question would have confirmed, without the verb that it opens with."""
    return question.rstrip(" ?.").partition(" ")[2] + "."


def kind_asked(question: str) -> str:
    """ "language" in "Which language is it written in?": the kind of answer, which an answer need not repeat."""
    found = _KIND.match(question)
    return found["kind"] if found else ""
