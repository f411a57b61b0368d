"""Whether a question is about a key. Each name of a key is judged alone, never against the best hit."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from inforce.core.limits import excerpt
from inforce.core.names import fold
from inforce.text.lexicon import ACTS_OF_DECIDING, FUNCTION_WORDS, GLUE, YES_OR_NO, is_filler
from inforce.text.negation import EXCLUSIONS
from inforce.text.question_dates import is_time_word
from inforce.text.scopes import HeldValue, Mention, likeliest
from inforce.text.tokens import Word, stems_of


@dataclass
class Match:
    """`explained` counts the words that the name and the key's own scopes account for.

    `whole` says that the question has all of the name. `may_be_reworded` says that words have not shown it to be about
    another thing, so that a model may judge.
    """

    scope: dict[str, HeldValue] = field(default_factory=dict)
    name_stems: set[str] = field(default_factory=set)
    explained: int = 0
    near_miss: bool = False
    whole: bool = False
    may_be_reworded: bool = False
    doubts: list[str] = field(default_factory=list)
    unclear: str | None = None


def scope_named(mentions: Sequence[Mention], scope_names: Collection[str]) -> Match:
    found = Match()
    _read_scope(found, mentions, scope_names, set(), set())
    return found


def match(
    words: Sequence[Word],
    name: Sequence[str],
    mentions: Sequence[Mention],
    scope_names: Collection[str],
    also_known: Collection[str],
) -> Match:
    """`name` holds the stems of a key or alias; `also_known` those that the question may add, such as its values."""
    found = Match()
    stems = [word.stem for word in words]
    scoped: set[int] = set()
    # "United Kingdom" is a place before its first word is part of "unit price"; a single word is the key's first.
    whole = [one for one in mentions if len(one.places) > 1 and not {stems[at] for at in one.places} <= set(name)]
    _read_scope(found, whole, scope_names, scoped, set())
    named = _places_of(name, stems, scoped)
    _read_scope(found, mentions, scope_names, scoped, named)
    found.explained += len(named)

    found.name_stems = {stems[at] for at in named} - FUNCTION_WORDS

    missing = ({stem for stem in name[:-1] if stem not in GLUE} | set(name[-1:])) - {stems[at] for at in named}
    allowed = {*name, *also_known, *(stem for scope_name in found.scope for stem in stems_of(scope_name))}
    extra = [at for at in range(len(words)) if at not in scoped and stems[at] not in allowed and _matters(words, at)]
    # "Sign in" is not "sign up", and "USD to EUR" is not "EUR to USD".
    turned = bool(missing & FUNCTION_WORDS) or _is_reordered(name, [stems[at] for at in sorted(named)])
    essential = turned or missing & set(name[-1:])
    found.whole = bool(named) and not missing and not turned
    reworded = (essential or extra) if missing else extra and all(_may_be_a_verb(words, at, named) for at in extra)
    found.may_be_reworded = bool(reworded) and not turned
    if not named or essential or (missing and extra) or any(_alters(words, at, named) for at in extra):
        found.near_miss = True
    elif missing:
        found.doubts.append("the question names only a part of the key")
    elif extra:
        unmatched = excerpt(" ".join(words[at].typed for at in extra))
        found.doubts.append(f"nothing in the key or its scopes matches {unmatched}")
        if any(is_time_word(words[at].plain) and [word.typed for word in words[at:]] != ["last"] for at in extra):
            found.unclear = f"{unmatched} may be a time, and cannot be read as one; write a date"
        elif found.scope and any(words[at].plain in EXCLUSIONS for at in extra):
            found.unclear = f"{unmatched} may exclude the scope that the question names; name the one that you mean"
    return found


def is_about_deciding(words: Sequence[Word], found: Match) -> bool:
    deciding = any(word.plain in ACTS_OF_DECIDING and word.stem not in found.name_stems for word in words)
    return deciding and words[0].plain in ("who", "when", "why")


def _may_be_a_verb(words: Sequence[Word], at: int, named: set[int]) -> bool:
    """As "take" in "How long does the refund window take?", and unlike "weekend" in "the weekend fee"."""
    word, before = words[at], [one.plain for one in words[:at]]
    if word.typed[0].isupper() or not word.plain.isalpha() or word.plain in EXCLUSIONS or at + 1 in named:
        return False
    if at - 1 in named:
        return bool({"do", "does", "did", "can", "should", "must"} & set(before)) or word.plain.endswith("ed")
    return not {"at", "by", "for", "from", "in", "of", "on", "per", "with"} & set(before[-2:])


def _is_reordered(name: Sequence[str], as_asked: list[str]) -> bool:
    directed = not {"to", "from"}.isdisjoint(name[1:-1]) and len(set(name)) == len(as_asked)
    joint = next((at for at, stem in enumerate(name) if stem in ("to", "from")), 0)
    return directed and joint > 0 and as_asked.index(name[joint + 1]) < as_asked.index(name[joint])


def _places_of(name: Sequence[str], stems: list[str], taken: set[int]) -> set[int]:
    """One place for each word of the name, beside its others if there is a choice."""
    wanted = set(name)
    places: dict[str, tuple[bool, int]] = {}
    for at, stem in enumerate(stems):
        if stem in wanted and at not in taken:
            alone = wanted.isdisjoint([*stems[max(0, at - 1) : at], *stems[at + 1 : at + 2]])
            places[stem] = min(places.get(stem, (True, at)), (alone, at))
    return {at for _, at in places.values()}


def _read_scope(
    found: Match, mentions: Sequence[Mention], names: Collection[str], scoped: set[int], named: set[int]
) -> None:
    for mention in mentions:
        if not (scoped.isdisjoint(mention.places) and named.isdisjoint(mention.places)):
            continue
        scoped.update(mention.places)
        value, *others = likeliest(mention.values, names)
        earlier = found.scope.setdefault(value.name, value)
        if value.name not in names:
            continue
        found.explained += len(mention.places)
        if others:
            readings = " or ".join(f"{one.name}={one.spelling}" for one in (value, *others))
            found.unclear = f"{excerpt(value.spelling)} could be {excerpt(readings, 200)}; give the scope"
        elif fold(earlier.spelling) != fold(value.spelling):
            found.unclear = f"the question names more than one {excerpt(value.name)}; ask about one"


def _matters(words: Sequence[Word], at: int) -> bool:
    word = words[at]
    if word.plain in FUNCTION_WORDS or is_filler(word.stem):
        return False
    if word.plain in ("number", "amount") and [next.plain for next in words[at + 1 : at + 2]] == ["of"]:
        return False
    # "Is it still 4,000?" offers a value; it does not narrow the subject.
    return not (words[0].plain in YES_OR_NO and word.plain.isdigit() and _is_offered_value(words, at))


def _is_offered_value(words: Sequence[Word], at: int) -> bool:
    before = next((word for word in reversed(words[max(0, at - 8) : at]) if not word.plain.isdigit()), words[0])
    return before.plain not in FUNCTION_WORDS and len(words) - at <= 4


def _alters(words: Sequence[Word], at: int, named: set[int]) -> bool:
    """Whether an extra word makes it another thing: "weekend fee", "fee waiver", "the fee of our rival"."""
    if words[at].plain in EXCLUSIONS or words[at].unspaced:
        return False
    owner = [word.plain for word in words[max(0, at - 2) : at] if word.plain not in ("the", "a", "our")][-1:] == ["of"]
    return (
        at - 1 in named
        or at + 1 in named
        or owner
        or any(at < place and words[at + 1].plain == "of" for place in named)
    )
