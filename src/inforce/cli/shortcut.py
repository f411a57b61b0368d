"""A plain `inforce get`, read without Typer's parser, which would load pydantic and take a seventh of the time.

The options are the command's own. Whatever is not plain, such as `--help` or a mistake, is left to Typer.
"""

import inspect
import os
import sys
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, get_args

import typer


def _arguments_in(words: Sequence[str], command: Callable[..., None]) -> dict[str, Any] | None:
    """For a command with one argument, whose options are flags or take text. None unless the words are plain."""
    _, argument, *rest = inspect.signature(command).parameters.values()
    options = {f"--{one.name.replace('_', '-')}": (one.name, get_args(one.annotation)[0]) for one in rest}
    given, left = {one.name: one.default for one in rest}, iter(words)
    for word in left:
        name, kind = options.get(word, (None, None))
        if name is None:
            if word.startswith("-") or argument.name in given:
                return None
            given[argument.name] = word
        elif kind is bool:
            given[name] = True
        elif (value := next(left, None)) is None:
            return None
        else:
            given[name] = value if kind == str | None else [*(given[name] or ()), value]
    return given if argument.name in given else None


def exit_if_plain(words: Sequence[str], app: typer.Typer) -> None:
    """Runs `get`, and ends as Typer would."""
    command: Any = next(one.callback for one in app.registered_commands if one.name == "get")
    if (given := _arguments_in(words, command)) is None:
        return
    try:
        command(SimpleNamespace(obj={}), **given)
    except typer.BadParameter:
        return  # Nothing has been done yet, and Typer words it.
    except typer.Exit as end:
        raise SystemExit(end.exit_code) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Else Python would flush again as it exits.
        raise SystemExit(1) from None
    raise SystemExit(0)
