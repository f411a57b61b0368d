"""Decides by words alone whether a question is about a key, and which scope it names.

Each name of a key is judged alone, never against the best hit.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.matching.scope_mentions import ScopeMention, ScopeValue, likeliest_values
from inforce.text.lexicon import ACTS_OF_DECIDING, FUNCTION_WORDS, OPTIONAL_KEY_WORDS, YES_NO_OPENERS, is_filler
from inforce.text.negation import EXCLUSIONS
from inforce.text.question_dates import is_time_word
from inforce.text.tokens import Word, stems_of


@dataclass
class KeyMatch:
    """How a question's words match a name of a key, which is the key itself or an alias."""

    scope: dict[str, ScopeValue] = field(default_factory=dict)
    name_stems: set[str] = field(default_factory=set)
    explained: int = 0  # How many of the question's words the name and the key's scopes account for.
    near_miss: bool = False  # The words do not match, or suggest another subject.
    whole: bool = False  # The question has every word of the name.
    may_be_reworded: bool = False  # The question may mean the key in other words, so a model should decide.
    doubts: list[str] = field(default_factory=list)  # Why the match is not sure.
    unclear: str | None = None  # Why the question's scope or time is ambiguous.


def match_scope(mentions: Sequence[ScopeMention], scope_names: Collection[str]) -> KeyMatch:
    """Read only the scope that a question names, without comparing it with a key's name."""
    result = KeyMatch()
    _read_scope(result, mentions, scope_names, set(), set())
    return result


def match_key(
    words: Sequence[Word],
    name: Sequence[str],
    mentions: Sequence[ScopeMention],
    scope_names: Collection[str],
    also_known: Collection[str],
) -> KeyMatch:
    """Compare a question's words with a name of a key.

    `name` holds the stems of the key or alias. `also_known` holds other stems that the question may have without
    changing its subject, such as those of the key's values.
    """
    result = KeyMatch()
    stems = [word.stem for word in words]
    scoped: set[int] = set()
    # "United Kingdom" is a place before its first word is part of "unit price"; a single word goes to the key first.
    whole = [
        mention
        for mention in mentions
        if len(mention.positions) > 1 and not {stems[index] for index in mention.positions} <= set(name)
    ]
    _read_scope(result, whole, scope_names, scoped, set())
    named = _positions_of(name, stems, scoped)
    _read_scope(result, mentions, scope_names, scoped, named)
    result.explained += len(named)

    result.name_stems = {stems[index] for index in named} - FUNCTION_WORDS

    missing = ({stem for stem in name[:-1] if stem not in OPTIONAL_KEY_WORDS} | set(name[-1:])) - {
        stems[index] for index in named
    }
    allowed = {*name, *also_known, *(stem for scope_name in result.scope for stem in stems_of(scope_name))}
    extra = [
        index
        for index in range(len(words))
        if index not in scoped and stems[index] not in allowed and _is_significant(words, index)
    ]
    # "Sign in" is not "sign up", and "USD to EUR" is not "EUR to USD".
    turned = bool(missing & FUNCTION_WORDS) or _is_reordered(name, [stems[index] for index in sorted(named)])
    essential = turned or missing & set(name[-1:])
    result.whole = bool(named) and not missing and not turned
    reworded = (
        (essential or extra) if missing else extra and all(_may_be_a_verb(words, index, named) for index in extra)
    )
    result.may_be_reworded = bool(reworded) and not turned
    if not named or essential or (missing and extra) or any(_changes_subject(words, index, named) for index in extra):
        result.near_miss = True
    elif missing:
        result.doubts.append("the question names only a part of the key")
    elif extra:
        unmatched = excerpt(" ".join(words[index].typed for index in extra))
        result.doubts.append(f"nothing in the key or its scopes matches {unmatched}")
        if any(
            is_time_word(words[index].plain) and [word.typed for word in words[index:]] != ["last"] for index in extra
        ):
            result.unclear = f"{unmatched} may be a time, and cannot be read as one; write a date"
        elif result.scope and any(words[index].plain in EXCLUSIONS for index in extra):
            result.unclear = f"{unmatched} may exclude the scope that the question names; name the one that you mean"
    return result


def is_about_deciding(words: Sequence[Word], result: KeyMatch) -> bool:
    """Whether the question asks who decided the value, or when or why, and not for the value."""
    deciding = any(word.plain in ACTS_OF_DECIDING and word.stem not in result.name_stems for word in words)
    return deciding and words[0].plain in ("who", "when", "why")


def _may_be_a_verb(words: Sequence[Word], index: int, named: set[int]) -> bool:
    """Whether an extra word may be a verb, like "take" in "How long does a refund take?", and not a modifier."""
    word, before = words[index], [earlier.plain for earlier in words[:index]]
    if word.typed[0].isupper() or not word.plain.isalpha() or word.plain in EXCLUSIONS or index + 1 in named:
        return False
    if index - 1 in named:
        return bool({"do", "does", "did", "can", "should", "must"} & set(before)) or word.plain.endswith("ed")
    return not {"at", "by", "for", "from", "in", "of", "on", "per", "with"} & set(before[-2:])


def _is_reordered(name: Sequence[str], as_asked: list[str]) -> bool:
    directed = not {"to", "from"}.isdisjoint(name[1:-1]) and len(set(name)) == len(as_asked)
    joint = next((index for index, stem in enumerate(name) if stem in ("to", "from")), 0)
    return directed and joint > 0 and as_asked.index(name[joint + 1]) < as_asked.index(name[joint])


def _positions_of(name: Sequence[str], stems: list[str], taken: set[int]) -> set[int]:
    """Return a position in the question for each word of the name, preferring positions next to its other words."""
    wanted = set(name)
    places: dict[str, tuple[bool, int]] = {}
    for index, stem in enumerate(stems):
        if stem in wanted and index not in taken:
            alone = wanted.isdisjoint([*stems[max(0, index - 1) : index], *stems[index + 1 : index + 2]])
            places[stem] = min(places.get(stem, (True, index)), (alone, index))
    return {index for _, index in places.values()}


def _read_scope(
    result: KeyMatch, mentions: Sequence[ScopeMention], names: Collection[str], scoped: set[int], named: set[int]
) -> None:
    for mention in mentions:
        if not (scoped.isdisjoint(mention.positions) and named.isdisjoint(mention.positions)):
            continue
        scoped.update(mention.positions)
        value, *others = likeliest_values(mention.values, names)
        earlier = result.scope.setdefault(value.name, value)
        if value.name not in names:
            continue
        result.explained += len(mention.positions)
        if others:
            readings = " or ".join(f"{reading.name}={reading.spelling}" for reading in (value, *others))
            result.unclear = f"{excerpt(value.spelling)} could be {excerpt(readings, 200)}; give the scope"
        elif fold(earlier.spelling) != fold(value.spelling):
            result.unclear = f"the question names more than one {excerpt(value.name)}; ask about one"


def _is_significant(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    if word.plain in FUNCTION_WORDS or is_filler(word.stem):
        return False
    if word.plain in ("number", "amount") and [next.plain for next in words[index + 1 : index + 2]] == ["of"]:
        return False
    # "Is it still 4,000?" offers a value; it does not narrow the subject.
    return not (words[0].plain in YES_NO_OPENERS and word.plain.isdigit() and _is_offered_value(words, index))


def _is_offered_value(words: Sequence[Word], index: int) -> bool:
    before = next((word for word in reversed(words[max(0, index - 8) : index]) if not word.plain.isdigit()), words[0])
    return before.plain not in FUNCTION_WORDS and len(words) - index <= 4


def _changes_subject(words: Sequence[Word], index: int, named: set[int]) -> bool:
    """Whether an extra word changes the subject: "weekend fee", "fee waiver", "the fee of our rival"."""
    if words[index].plain in EXCLUSIONS or words[index].unspaced:
        return False
    before = [word.plain for word in words[max(0, index - 2) : index] if word.plain not in ("the", "a", "our")]
    is_owner = before[-1:] == ["of"]
    return (
        index - 1 in named
        or index + 1 in named
        or is_owner
        or any(index < place and words[index + 1].plain == "of" for place in named)
    )
