"""The commands, options and paths in a sentence, set aside so that its grammar can be read."""

import re
from typing import NamedTuple

_LITERAL = re.compile(
    r"`([^`\n]{1,200})`|(?<![\w/.*-])(--?[a-zA-Z][\w-]*|[A-Z_]{3,}=[\w-]+|[a-z]+(?::[a-z_]+)+"
    r"|(?!and/or|e\.g|i\.e)(?:\w+://)?[\w~*-]*(?:[./]\.?[\w*-]+)+/?|\w+://[\w-]+|[\w-]+/)(?![\w/])"
)
_NO_PATH = re.compile(r"[\d.]+|[A-Z]\w+\.js|\.NET")
MARK = re.compile(r"literal(\d+)x", re.IGNORECASE)


class Marked(NamedTuple):
    text: str
    literals: list[str]

    def literals_in(self, words: str) -> list[str]:
        return [self.literals[int(number)] for number in MARK.findall(words)]

    def restored(self, words: str) -> str:
        return MARK.sub(lambda found: self.literals[int(found[1])], words)

    def in_words(self, words: str) -> str:
        """With the literals that are plain words, and without the others."""
        return MARK.sub(lambda found: "" if is_a_path(one := self.restored(found[0])) or is_typed(one) else one, words)


def marked(text: str) -> Marked:
    literals: list[str] = []

    def mark(found: re.Match[str]) -> str:
        if _NO_PATH.fullmatch(found[0]):
            return found[0]
        literals.append(found[1] or found[2])
        return f"literal{len(literals) - 1}x"

    return Marked(_LITERAL.sub(mark, MARK.sub("", text)), literals)


def is_a_path(literal: str) -> bool:
    return not is_typed(literal) and bool(re.search(r"[./*]", literal))


def is_typed(literal: str) -> bool:
    return bool(re.search(r"^-|[ =]|\w:\w", literal))
