"""The commands that a text says to run, such as `npm` in "Use npm, not bun"."""

from functools import lru_cache

from inforce.matching.named_calls.compile import LONGEST_RULE, RuleReader
from inforce.matching.named_calls.literals import is_command, mask_literals
from inforce.text.prohibitions import expand_banned_lists, without_alert
from inforce.text.sentences import split_sentences


@lru_cache(maxsize=4096)
def demanded_commands(text: str) -> tuple[str, ...]:
    reader = RuleReader(masked := mask_literals(text[:LONGEST_RULE]))
    for sentence in split_sentences(expand_banned_lists(masked.text)):
        reader.read(without_alert(sentence.lstrip("-*+> ")).rstrip(" .!"))
    return tuple(filter(is_command, dict.fromkeys(reader.recommended)))
