"""Matches words, texts and paths against wildcards. Nothing here backtracks, so no pattern can take long."""

import re
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

MAX_ALTERNATIVES = 500
_BRACES = re.compile(r"(?<!\$)\{([^{}]*,[^{}]*)\}")


def expand_braces(text: str) -> list[str]:
    """The texts that `{a,b}` stands for. Raises `ValueError` if there are too many."""
    done, waiting = list[str](), [text]
    while waiting:
        if not (group := _BRACES.search(current := waiting.pop())):
            done.append(current)
            continue
        waiting += [current[: group.start()] + part + current[group.end() :] for part in group[1].split(",")[::-1]]
        if len(done) + len(waiting) > MAX_ALTERNATIVES:
            raise ValueError(f"has more than {MAX_ALTERNATIVES} alternatives in braces")
    return done


def word_matches(word: str, pattern: str) -> bool:
    """Whether the whole word fits a pattern in which `*` stands for any characters."""
    if "*" not in pattern:
        return word == pattern
    first, *middle, last = pattern.split("*")
    if not word.startswith(first):
        return False
    offset = len(first)
    for part in middle:
        if (found := word.find(part, offset)) < 0:
            return False
        offset = found + len(part)
    return len(word) - offset >= len(last) and word.endswith(last)


def text_contains(text: str, phrase: str) -> bool:
    """Whether the text has the phrase, in which `*` stands for any characters. Words of the text are not split."""
    parts, offset = phrase.split("*"), 0
    for index, part in enumerate(parts):
        opens, closes = index == 0 and part[:1].isalnum(), index == len(parts) - 1 and part[-1:].isalnum()
        while (found := text.find(part, offset)) >= 0:
            end = found + len(part)
            if not ((opens and text[found - 1 : found].isalnum()) or (closes and text[end : end + 1].isalnum())):
                break
            offset = found + 1
        else:
            return False
        offset = end
    return True


def _name_matches(name: str, pattern: str) -> bool:
    # Brackets are also common in names, as in `app/[id]`.
    return word_matches(name, pattern) or (("?" in pattern or "[" in pattern) and fnmatchcase(name, pattern))


def _name_may_match(name: str, pattern: str) -> bool:
    return _name_matches(name, pattern) or (name.find("*") > 0 and word_matches(pattern, name))


def _segments(pattern: str) -> list[str]:
    """A path pattern's segments. As in `.gitignore`, one without an inner slash may start in any folder."""
    if pattern.startswith(("//", "~/")):
        return pattern.rstrip("/").split("/")
    parts = [part for part in pattern.split("/") if part not in ("", ".")]
    return parts if "/" in pattern.rstrip("/") or pattern == "." else ["**", *parts]


def is_outside(path: str) -> bool:
    """Whether the path is one outside the project, which starts with `//` or `~`."""
    return path.startswith(("//", "~/")) or path == "~"


def path_matches(path: str, pattern: str, with_contents: bool = False, widely: bool = False) -> bool:
    """Whether a path is or lies under what the pattern names.

    `with_contents` also counts a folder above that, and `widely` a path whose own wildcard covers it, as `.env*` does.
    """
    if is_outside(path) != is_outside(pattern):
        return False
    wanted, names = _segments(pattern), path.split("/") if path else []
    if wanted[-1:] == ["**"]:
        wanted = wanted[:-1]
    is_above = with_contents and "**" not in wanted[: len(names) + 1] and len(names) <= len(wanted)
    if is_above and all(name == "*" or _name_may_match(name, part) for name, part in zip(names, wanted, strict=False)):
        return True
    return len(wanted) in positions_reached(names, [*wanted, "**"], "**", _name_may_match if widely else _name_matches)


def literal_folder(pattern: str) -> str:
    """The folder that a glob starts in, such as `src/api` for `src/api/**/*.ts`."""
    parts = pattern.strip("/").removeprefix("./").split("/")
    return "/".join(parts[: next((index for index, part in enumerate(parts) if set(part) & set("*?")), None)])


def positions_reached(
    items: Sequence[str],
    pattern: Sequence[str],
    anything: str,
    fits: Callable[[str, str], bool],
    may_skip: Callable[[int, int], bool] = lambda index, position: False,
) -> set[int]:
    """The positions in the pattern that can be reached by reading all the items. `anything` takes any number."""

    def widened(positions: set[int]) -> set[int]:
        for position in sorted(positions):
            while position < len(pattern) and pattern[position] == anything and position + 1 not in positions:
                positions.add(position := position + 1)
        return positions

    reached = widened({0})
    for index, item in enumerate(items):
        following = set()
        for position in reached:
            part = pattern[position] if position < len(pattern) else None
            if part == anything or may_skip(index, position):
                following.add(position)
            if part is not None and part != anything and fits(item, part):
                following.add(position + 1)
        if not (reached := widened(following)):
            break
    return reached
