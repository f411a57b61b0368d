"""The many ways in which developers forbid a thing, as "Never …", and apart from what they recommend instead."""

from inforce.text.patterns import patterns_of

_pattern = patterns_of(
    NEVER=r"never|do not|don['’]?t|no",
    MUST_NOT=r"(?:must|should|may|can|is|are)(?: not| never|n['’]t|not)(?: ever)?(?: to)?",
    DONE=r"[\w-]+(?:(?:,| or|, or) [\w-]+)*",
    NOT_YOURS=r"for (?:humans|people)|not (?:allowed|permitted|something)|forbidden|.{1,40}['’]s (?:job|call)",
)
_REWRITES = [
    (_pattern(pattern), written)
    for pattern, written in [
        (r"\(((?:except|unless) [^()]*)\)", r"\1"),
        (r"\b(?:apart from|other than|outside(?: of)?(?= literal))\b", "except"),
        (r"^(?:nobody|no one) (?:ever )?(\w+?)e?s\b", r"Never \1"),
        (r"^only (?:the |a )?(?:[\w-]+ ){1,3}?(\w+)s (?=to |the )", r"Never \1 "),
        (r"(^|, )(?:we|you) (?:don['’]t|do not|never) ", r"\1never "),
        (r"^hands off ", "Never touch "),
        (r"^(\w+ing\b.*?) is NOT_YOURS[^;]*", r"Never \1"),
        (r"^none of (.+?) (?:may|can|should) be (DONE)", r"Never \2 \1"),
        (r"^(.+?)(?: (?:is|are|holds?|contains?) [^,;]* and)? MUST_NOT be (?:hand-)?(DONE)", r"Never \2 \1"),
        (r"^(?!NEVER )(.+) (?:rather than|instead of|but not) (\w+ing\b.*|\w+ (?:it|them)\b.*)", r"\1. Never \2"),
        (r"^(?!NEVER )(.+) (?:rather than|instead of) (.+)", r"\1. Never use \2"),
        (r"^(?!(?:in|on|if|when|while|for|during) )(.+?)[,:] (?:and |but |so )?(NEVER (?!longer).*)", r"\1. \2"),
    ]
]


def as_prohibition(sentence: str) -> str:
    """One sentence a line."""
    for pattern, written in _REWRITES:
        sentence = pattern.sub(written, sentence)
    return sentence.replace(". ", ".\n")
