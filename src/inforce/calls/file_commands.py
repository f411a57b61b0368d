"""What common commands do to files."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from inforce.calls.globs import expand_braces
from inforce.calls.places import Place
from inforce.calls.programs import SEARCHERS, git_subcommand, is_option, program_of, search_arguments, word_set
from inforce.calls.steps import Effect, FileUse, use_of

_READERS = word_set(
    "cat less more head tail bat nl tac strings xxd od hexdump base64 diff cut sort uniq paste column source . open"
)
_EDITORS = word_set("vi vim nvim nano emacs ed tee truncate patch")
_REMOVERS = word_set("rm rmdir unlink shred trash")
_PATCHED_FILE = re.compile(r"(?m)^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$")
_COPIERS = word_set("cp mv rsync scp install ln")


def file_uses(words: Sequence[str], fed: str, place: Place, folder: str) -> Iterator[FileUse]:
    """The files that a command reads, writes or deletes. `fed` is its standard input, as far as that is known."""

    def uses(effect: Effect, paths: Sequence[str], new: str = "", old: str = "", whole: bool = False) -> list[FileUse]:
        spelled = (spelling for path in paths if path for spelling in _spellings(path))
        meant = (file for path in spelled for file in place.files_meant(place.resolve(path, folder)))
        return [use_of(place, effect, file, new, old, whole) for file in meant]

    program = program_of(words[0])
    if program == "git":
        words = words[git_subcommand(words) :] or ["git"]
        program = words[0] if words[0] in ("rm", "mv") and "--cached" not in words else "git"
    options = [word for word in words[1:] if is_option(word)]
    operands = [word for word in words[1:] if not word.startswith("-")]
    if program in _REMOVERS:
        is_recursive = any(
            option == "--recursive" or (option[1] != "-" and "r" in option.lower()) for option in options
        )
        yield from uses("delete", operands, whole=is_recursive)
    elif program == "find" and ("-delete" in options or ("-exec" in options and "rm" in operands)):
        yield from uses("delete", _found(words), whole=options == ["-delete"])
    elif program in _EDITORS:
        yield from uses("write", operands, fed)
    elif program == "touch":
        yield from uses("create", [path for path in operands if not place.exists(place.resolve(path, folder))])
    elif program in SEARCHERS:
        options, scripts, files = search_arguments(words)
        if program in ("sed", "perl", "yq") and any(map(_edits_in_place, options)):
            yield from uses("modify", files, *_substitution("\n".join(scripts)))
        else:
            yield from uses("read", files)
    elif program in _READERS:
        yield from uses("read", operands[:1] if program in ("source", ".") else operands)
    elif program in _COPIERS and operands[1:]:
        *sources, target = operands
        yield from uses("delete", sources, whole=True) if program == "mv" else uses("read", sources)
        if target.endswith("/") or target == "." or sources[1:] or place.is_folder(place.resolve(target, folder)):
            yield from uses("write", [f"{target}/{posixpath.basename(path.rstrip('/'))}" for path in sources])
        else:
            yield from uses("write", [target])
    elif program == "apply_patch":
        yield from patched_files(fed or "".join(operands[:1]), place, folder)
    elif program == "dd":
        yield from uses("read", [word[3:] for word in operands if word.startswith("if=")])
        yield from uses("write", [word[3:] for word in operands if word.startswith("of=")])
    elif program in ("curl", "wget"):
        saving = ("-o", "--output") if program == "curl" else ("-O",)
        yield from uses("write", [words[index + 1] for index, word in enumerate(words[:-1]) if word in saving])
        yield from uses("read", [word.partition("@")[2] for word in operands if word.startswith("@") or "=@" in word])
    elif program == "git" and words[0] == "show":
        yield from uses("read", [word.partition(":")[2] for word in operands])


def patched_files(patch: str, place: Place, folder: str) -> list[FileUse]:
    """What a patch in the form of Codex's `apply_patch` does."""
    parts, uses, path = _PATCHED_FILE.split(patch), list[FileUse](), ""
    effects: dict[str, Effect] = {"Update File": "modify", "Delete File": "delete"}
    for action, name, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if action == "Move to":
            uses.append(use_of(place, "delete", path))
        path = place.resolve(name.strip(), folder)
        new, old = ("\n".join(line[1:] for line in body.splitlines() if line[:1] == sign) for sign in "+-")
        uses.append(use_of(place, effects.get(action, "write"), path, new, old))
    return uses


def _spellings(path: str) -> list[str]:
    with suppress(ValueError):
        return expand_braces(path[:1000])
    return [path]


def _edits_in_place(option: str) -> bool:
    return option.startswith(("-i", "--in-place", "--inplace", "-pi", "-Ei", "-ri", "-0pi"))


def _substitution(script: str) -> tuple[str, str]:
    """The new and the old text of a script such as `s/old/new/`."""
    parts = script.split(script[1]) if script[:1] == "s" and script[1:2] and not script[1].isalnum() else []
    return (parts[2], parts[1]) if len(parts) == 4 else ("", "")


def _found(words: Sequence[str]) -> list[str]:
    """The paths that `find` is after, as wildcards."""
    end = next((index for index, word in enumerate(words) if index and word[:1] in "-(!"), len(words))
    names = [words[index + 1] for index, word in enumerate(words[:-1]) if word in ("-name", "-iname")]
    return [f"{start}/{name}" for start in words[1:end][:20] or ["."] for name in names[:20] or [""]]
