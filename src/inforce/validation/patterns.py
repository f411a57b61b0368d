"""Checks the patterns of a constraint, and that its examples come out as their author says."""

from inforce.core.content import Content
from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import KEY_CHARACTERS, excerpt


def validate_patterns(content: Content) -> None:
    """Raises `InvalidRecord` for a faulty pattern or example."""
    fields = content.matches, content.must_match, content.must_not_match
    if not any(fields):
        return
    from inforce.calls.match import find_breach
    from inforce.calls.patterns import MAX_PATTERNS, parse_ban
    from inforce.calls.tools import steps_of_written_call

    if max(map(len, fields)) > MAX_PATTERNS or any(len(line) > KEY_CHARACTERS for lines in fields for line in lines):
        raise InvalidRecord(
            f"A rule may have {MAX_PATTERNS} patterns, and as many examples of each kind, of {KEY_CHARACTERS} "
            "characters each; split it."
        )
    try:
        ban = parse_ban(content.matches)
    except ValueError as fault:
        raise InvalidRecord(f"The pattern {fault}.") from None
    if not ban.patterns:
        raise InvalidRecord("Examples and exceptions need a pattern in `matches` that does not start with `!`.")
    for example in (*content.must_match, *content.must_not_match):
        try:
            breach = find_breach([ban], steps_of_written_call(example))
        except ValueError as fault:
            raise InvalidRecord(f"The example {excerpt(example, 100)} {fault}.") from None
        if breach and example in content.must_not_match:
            raise InvalidRecord(f"The example {excerpt(example, 100)} must not match, but {breach.pattern} matches it.")
        if not breach and example in content.must_match:
            raise InvalidRecord(f"The example {excerpt(example, 100)} must match, but the patterns let it pass.")
