"""What a question seeks: the thing, the kind of answer, and the claim that an answer would make."""

from inforce.search.phrasing import QUESTION_WORD, grammar

_INVERTED = grammar(
    r"(?P<lead>PREPOSITION )?(?P<wh>WH)(?P<kind>(?: [\w-]+){0,4}?)(?: (?P<verb>AUX)|['’](?:s|re)) (?P<rest>.+)"
)
_KIND = grammar(
    r"(?:PREPOSITION )?(?:what|which|how(?: many| much)?) (?!AUX\b)"
    r"(?P<kind>(?:(?:kind|type|sort) of )?[a-z]+)(?<!ed)(?= AUX\b)"
)
_HEAD = grammar(
    r"(?:(?:what|which|who)(?: is| are| was| were|['’]s)|what|which|how (?:much|many)) (?!AUX\b)(?:DETERMINER )?"
    r"(?P<head>.+?)(?= (?:PREPOSITION|AUX|PRONOUN|that|which|today|now)\b|\W*$)"
)
_ASPECTS = [
    (grammar(rf"\b{asks}\b"), noun)
    for asks, noun in zip(
        ("who", "where", "when", "why", "how much", "how many", "how long", "how often"),
        ("identity", "location", "date", "reason", "amount", "number", "duration", "frequency"),
        strict=True,
    )
]
_PARTICIPLE = grammar(r" (?=(?-i:[a-z]{2,}ed|[a-z]{3,}ing|IRREGULAR)\b)")
_PREDICATE, _STRANDED = grammar(r"(?:PREPOSITION|\w+ed|\w+ing|responsible) "), grammar(r" PREPOSITION$")


def statement_of(question: str, answer: str) -> str:
    """The question as the claim that this is its answer. The grammar is rough, and enough for a model to compare."""
    question = question.rstrip(" ?.")
    if not (found := _INVERTED.fullmatch(question)):
        asked = QUESTION_WORD.sub(lambda _: answer, question, count=1)
        return f"{asked}."
    verb, rest = (found["verb"] or "is").lower(), found["rest"]
    kind = found["kind"].strip() if found["wh"].lower() in ("what", "which") else ""
    answer = f"{found['lead'] or ''}{answer}"
    if verb in ("is", "are", "was", "were"):
        subject, *predicate = _PARTICIPLE.split(rest, maxsplit=1)
        if not predicate and _PREDICATE.match(rest):
            return f"{answer} {verb} {rest}."
        if kind and not predicate and not _STRANDED.search(rest):
            return f"The {kind} of {rest} {verb} {answer}."
        return " ".join([subject, verb, *predicate, answer]) + "."
    return f"{rest} {answer}."


def claim_of(question: str) -> str:
    """What a yes-or-no question would have confirmed, without the verb that it opens with."""
    return question.rstrip(" ?.").partition(" ")[2] + "."


def aspect_asked(question: str) -> str:
    """What the question word asks for, as a noun with a space after it."""
    return next((f"{noun} " for asks, noun in _ASPECTS if asks.search(question)), "")


def head_asked(question: str) -> str:
    """ "door code" in "What is the door code of the annex?"."""
    found = _HEAD.match(question)
    return found["head"] if found else ""


def kind_asked(question: str) -> str:
    """ "language" in "Which language is it written in?": the kind of answer, which an answer need not repeat."""
    found = _KIND.match(question)
    return found["kind"] if found else ""
