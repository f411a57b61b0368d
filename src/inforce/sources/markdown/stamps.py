"""The date that an entry gives itself: before or after its title, or after "as of"."""

import re

from inforce.core.limits import KEY_CHARACTERS
from inforce.sources.markdown.labels import DATE, bare
from inforce.sources.markdown.lines import STAMP

_AFTER_A_DATE = re.compile(r"[*\])_]*(?:\s*[-–—:|]\**\s+|\s+(?=[A-Z])|$)")
_AT_THE_END = re.compile(
    r"(?:,? [(\[]?(?P<marked>as of|decided(?: on)?|added(?: on)?) | [(\[]| [-–—] )(?P<when>[^()\[\]]{6,40}?)[)\]]?\.?$",
    re.IGNORECASE,
)
_AS_OF = re.compile(r"\bas of:? \**", re.IGNORECASE)


def undated(words: str, is_title: bool = True) -> tuple[str, str | None]:
    """A title or a bullet without its stamp, and the date of that. In "Freeze ends (5 May 2027)" it is none."""
    if (stamp := STAMP.match(words)) and DATE.match(stamp["when"]):
        return stamp["title"], stamp["when"]
    opening = words.lstrip("*[(_ ")
    if (date := DATE.match(opening)) and (gap := _AFTER_A_DATE.match(opening, date.end())):
        return opening[gap.end() :], date[0]
    endings = (_AT_THE_END.match(words, at) for at in range(max(0, len(words) - 60), len(words)) if words[at] in ", ")
    for ending in filter(None, endings) if re.search(r"\d\d", words[-30:]) else ():
        if (is_title or ending["marked"]) and (date := DATE.fullmatch(ending["when"])):
            return words.removesuffix(ending[0]), date[0]
    return words, None


def title_of(heading: str) -> str:
    return bare(undated(heading[:2000])[0])[: KEY_CHARACTERS // 2].strip()


def stated_date(words: str) -> str | None:
    dates = (DATE.match(words, found.end()) for found in _AS_OF.finditer(words[:400]))
    return next((date[0] for date in dates if date), None)
