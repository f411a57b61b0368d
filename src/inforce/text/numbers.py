"""Reads numbers as people write them: in words, with a scale, and with any separator of thousands.

Amounts and times in words are rewritten in the digits and units that `quantities` reads.
"""

import re
import unicodedata

from inforce.core.units import CURRENCY_SIGNS
from inforce.text.dates import SPAN
from inforce.text.lexicon import pattern_compiler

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
_GROUPED = re.compile(r"(?<![\w.,:-])\d{1,15}(?:[.,'’]\d{1,9}| \d{3}(?!\d)){1,6}")

_pattern = pattern_compiler(
    SMALL="|".join(NUMBER_WORDS),
    SCALE="|".join(SCALE_WORDS),
    HOUR=rf"\d\d?|(?a:{'|'.join(UP_TO_TWELVE)})",  # ASCII only, since the match is a dictionary key.
    SPAN=f"minute|hour|{SPAN}",
    SIGN=f"[{CURRENCY_SIGNS}]",
    LEAD="within|after|for|in|lasts?|takes?|is|of|to|gets?|ha(?:ve|s)|with|give(?: us)?",
)
_CARDINAL = _pattern(r"\b(?:a|SMALL(?:[ -]SMALL)?) SCALE\b(?:(?: and | |-)SMALL\b(?: SCALE\b)?| SCALE\b){0,8}")
_PART_OF_A_SCALE = _pattern(r"\b(?:(half)|a quarter of) a (?=SCALE\b)")
_SMALL = _pattern(r"\b(?:SMALL(?:[ -]SMALL)?|zero)\b(?! SCALE)")
_CLOCK = _pattern(r"\b(?P<part>half|(?:a )?quarter) (?P<way>past|to) (?P<hour>HOUR)\b|\b(?P<full>HOUR) o['’]clock\b")
_REWRITES = [
    (_pattern(pattern), written)
    for pattern, written in [
        (r"\b(?:a|one) fortnight\b|\bfortnight\b", "14 days"),
        (r"\bhalf an hour\b|\ba half[- ]hour\b", "30 minutes"),
        (r"\b(?:a )?quarter of an hour\b", "15 minutes"),
        (r"\ban hour and a half\b", "90 minutes"),
        (r"\bhalf a year\b", "6 months"),
        (r"\b(LEAD) (?:an?|one) (?:full |whole )?(SPAN)\b", r"\1 1 \2"),
        (r"\ba dozen\b", "12"),
        (r"\b(a|\d) decades?\b", lambda match: f"{match[1] if match[1].isdigit() else 1}0 years"),
        (r"(?<!and )(?<!dollars )(?<!euros )\b(\d\d) cents\b", r"0.\1 dollars"),
        (r"\bhalf (?=(?:of )?(?:the|your|their)\b|price\b|off\b)", "50% "),
        (r"(\d) and a half\b", r"\1.5"),
        (r"(\d) point (\d)", r"\1.\2"),
        (r"(?<=SIGN)(?=\.\d)", "0"),
        (r"(SIGN)(\d[\d,.]*k?)[-–](?=\d[\d,.]*+(?!%|[ -]?SPAN))", r"\1\2 to \1"),
        (r"\b(between (SIGN)\d[\d,.]*k? and )(?=\d)", r"\1\2"),
        (r"\b(\d\d?) ?h ?(\d\d?) ?m(?:in)?\b", r"\1 h \2 min"),
        (r"(?<=\d) (?:p\.a\b\.?|per annum\b)", " per year"),
        (r"(?<=\d) ?pcm\b", " per month"),
        (r"\bper cent\b", "percent"),
        (r"(\d) bucks\b", r"\1 dollars"),
        (r"(\d) quid\b", r"\1 pounds"),
        (r"(\d) (?:US|U\.S\.) dollars\b|\bUS(?=\$)", lambda match: f"{match[1]} dollars" if match[1] else ""),
        (r"(\d)[ -](?:calendar|business|working|full|whole|paid)[ -](SPANs?)\b", r"\1 \2"),
        (r"\b(\d\d?) ?([ap])\.m\b\.?", r"\1\2m"),
        (r"\b(\d\d?(?::\d\d)?) in the morning\b", r"\1am"),
        (r"\b(\d\d?(?::\d\d)?) (?:in the (?:afternoon|evening)|at night)\b", r"\1pm"),
        (r"\b(\d{1,9}) (dollars|euros|pounds)(?: and)? (\d\d)\b(?: cents| pence)?(?! \w+s\b)", r"\1.\3 \2"),
    ]
]


def scale_of(word: str) -> int:
    """Return the factor of a word such as "k" or "million", or 1 for any other word."""
    return (SCALES | MONEY_SCALES).get(word.strip(" -").lower().removesuffix("s"), 1)


def plain_digits(digits: str) -> str | None:
    """Remove separators of thousands, and use a decimal point. Return None if the digits mix styles."""
    if POINT_STYLE.fullmatch(digits):
        return re.sub(r"[^\d.]", "", digits)
    if _COMMA_STYLE.fullmatch(digits):
        return re.sub(r"[^\d,]", "", digits).replace(",", ".")
    return None


def words_to_digits(text: str) -> str:
    """Rewrite the numbers, amounts and times that are spelled out: "half an hour" becomes "30 minutes"."""
    text = _PART_OF_A_SCALE.sub(lambda match: f"{0.5 if match[1] else 0.25} ", text)
    text = _SMALL.sub(_rewrite_small_number, _CARDINAL.sub(_rewrite_cardinal, _CLOCK.sub(_rewrite_clock, text)))
    for pattern, written in _REWRITES:
        text = pattern.sub(written, text)  # type: ignore[call-overload]
    return text


def _rewrite_small_number(match: re.Match[str]) -> str:
    """Rewrite a number below 100, except "one", which is often a pronoun, and names such as "Formula Three"."""
    words = re.split("[ -]", match[0].lower())
    if words == ["one"] or (match[0][0].isupper() and match.start()):
        return match[0]
    numbers = [int(NUMBER_WORDS.get(word, 0)) for word in words]
    is_one_number = len(numbers) == 1 or (numbers[0] >= 20 and numbers[1] < 10)
    return str(sum(numbers)) if is_one_number else " ".join(map(str, numbers))


def _rewrite_cardinal(match: re.Match[str]) -> str:
    total = group = 0
    for word in re.split("[ -]", match[0].lower()):
        if word == "hundred":
            group *= 100
        elif word in SCALE_WORDS:
            total, group = total + group * SCALE_WORDS[word], 0
        else:
            group += 1 if word == "a" else int(NUMBER_WORDS.get(word, 0))
    return str(total + group)


def _rewrite_clock(match: re.Match[str]) -> str:
    word = (match["hour"] or match["full"]).lower()
    minutes = 0 if match["full"] else 30 if match["part"].lower() == "half" else 15
    time = int(NUMBER_WORDS.get(word, word)) * 60 + (-minutes if (match["way"] or "").lower() == "to" else minutes)
    return f"{time // 60 % 24}:{time % 60:02}"


def normalise_numbers(text: str) -> str:
    """Rewrite every number in plain digits, be it "5 000,50" or "two hundred and ten"."""

    def plain(match: re.Match[str]) -> str:
        return plain_digits(match[0]) or match[0]

    return words_to_digits(_GROUPED.sub(plain, unicodedata.normalize("NFKC", text).replace("−", "-")))
