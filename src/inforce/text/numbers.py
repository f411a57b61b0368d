"""Numbers as people write them: in words, with a scale, and with any separator of thousands."""

import re

NUMBER_WORDS = {
    word: str(number)
    for words, numbers in [
        ("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", range(1, 16)),
        ("sixteen seventeen eighteen nineteen", range(16, 20)),
        ("twenty thirty forty fifty sixty seventy eighty ninety", range(20, 100, 10)),
    ]
    for word, number in zip(words.split(), numbers, strict=True)
}
UP_TO_TWELVE = tuple(NUMBER_WORDS)[:12]
SCALE_WORDS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12}
SCALES = SCALE_WORDS | {"dozen": 12, "lakh": 10**5, "crore": 10**7, "mn": 10**6, "bn": 10**9, "tn": 10**12}
SCALES |= {"lac": 10**5, "mln": 10**6, "mio": 10**6, "bln": 10**9, "trn": 10**12}
# These scale money, but may be a unit or a plain word after another number.
MONEY_SCALES = {"k": 1000, "grand": 1000, "m": 10**6, "mm": 10**6, "mil": 10**6, "b": 10**9, "t": 10**12, "cr": 10**7}
# One number within running text.
DIGITS = (
    r"[1-9]\d{0,2}(?:[ '’\xa0\u2009\u202f]\d{3}(?!\d)){1,4}(?:[.,]\d{1,9})?"
    r"|[1-9]\d?(?:,\d\d){1,4},\d{3}(?!\d)(?:\.\d{1,9})?"
    r"|[1-9]\d{0,2}(?:(?:\.\d{3}){1,4},\d\d?|(?:\.\d{3}){2,4})(?!\d)"
    r"|\d{1,9},\d\d?(?!\d|,\d)"
    r"|\d{1,15}(?:,\d{3}(?!\d)){0,4}(?:\.\d{1,9})?"
)
POINT_STYLE = re.compile(r"\d*(\.\d+)?|[1-9]\d{0,2}([,'’ ])\d{3}(\2\d{3})*(\.\d+)?|[1-9]\d?(,\d\d)+,\d{3}(\.\d+)?")
_COMMA_STYLE = re.compile(r"\d+,\d+|[1-9]\d{0,2}([.'’ ])\d{3}(\1\d{3})*(,\d+)?")
EITHER_STYLE = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def scale_of(word: str) -> int:
    """What "k" or "million" multiplies a number by. It is 1 for no word."""
    return (SCALES | MONEY_SCALES).get(word.strip(" -").lower().removesuffix("s"), 1)


def plain_digits(digits: str) -> str | None:
    """Without separators of thousands, and with a decimal point. None if they follow no one style."""
    if POINT_STYLE.fullmatch(digits):
        return re.sub(r"[^\d.]", "", digits)
    if _COMMA_STYLE.fullmatch(digits):
        return re.sub(r"[^\d,]", "", digits).replace(",", ".")
    return None
