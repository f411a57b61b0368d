"""The Typer application, the options that all commands share, and the decorator that registers a command.

It also reads a plain `inforce get` without Typer's parser, which would load pydantic and take a seventh of the time.
Whatever is not plain, such as `--help` or a mistake, is left to Typer.
"""

import inspect
import os
import sys
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, get_args, get_origin

import typer

from inforce.cli.help_layout import PANEL_BY_COMMAND, CliCommand, CommandGroup, MainGroup
from inforce.cli.memory_location import location_or_default, namespace_or_default
from inforce.cli.output import print_error
from inforce.core.errors import InforceError
from inforce.protocol.help_texts import describe_argument, summary_of
from inforce.service.locations import expand_home, personal_folder

# These would hand the personal memory to a server, to a repository's settings, or to an agent's tools that write.
_NEVER_PERSONAL = ("serve", "connect", "disconnect", "mcp", "hook")

app = typer.Typer(
    cls=MainGroup,
    help="A memory for AI agents that knows which of its records is in force. `inforce demo` shows how.",
    epilog="Exit status: 0 for `answer` and `warn`, 3 for any other ruling, 1 for an error, 2 for wrong usage. "
    "The actor is INFORCE_ACTOR, such as `finance-lead` or `agent:support`, else the login name.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def flag(*names: str, help: str | None = None, **settings: Any) -> Any:
    return typer.Option(*names, metavar="", help=help, **settings)


def path_argument(metavar: str, help: str) -> Any:
    """A path argument. Typer does not check that it is readable, so that the verb reports that with its usual error."""
    return typer.Argument(metavar=metavar, help=help, readable=False)


def file_option(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, readable=False)


_Memory = Annotated[
    str | None,
    typer.Option(metavar="FOLDER|URL", help="Where the memory is. Default: INFORCE_MEMORY, else the nearest .inforce."),
]
_Personal = Annotated[bool, flag("--personal", help="Use your personal memory, which lies under every project's.")]
_Namespace = Annotated[str | None, typer.Option(metavar="NAME", help="Default: INFORCE_NAMESPACE, else `default`.")]
_Json = Annotated[bool, flag("--json", help="Print the result as JSON.")]


@dataclass
class OutputOptions:
    """The options of a command that needs no memory."""

    json: _Json = False


@dataclass
class CommonOptions(OutputOptions):
    """The options of a command that opens a memory."""

    memory: _Memory = None
    namespace: _Namespace = None
    personal: _Personal = False


@dataclass
class WriteOptions(CommonOptions):
    """The options of a command that may ask for a confirmation."""

    yes: Annotated[bool, flag("--yes", "-y", help="Go ahead without asking for confirmation.")] = False


def location_of(common: CommonOptions) -> str:
    return location_or_default(common.memory)


def namespace_of(common: CommonOptions) -> str:
    return namespace_or_default(common.namespace)


def _personal_location(command: str, arguments: dict[str, Any]) -> dict[str, str]:
    if command in _NEVER_PERSONAL:
        raise typer.BadParameter(f"`{command}` is for a project's memory", param_hint="--personal")
    if arguments["memory"] is not None or arguments["namespace"] is not None:
        raise typer.BadParameter("it cannot be given with --memory or --namespace", param_hint="--personal")
    return {"memory": personal_folder(), "namespace": "default"}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(version("inforce"))
        raise typer.Exit


@app.callback()
def _store_global_options(
    context: typer.Context,
    memory: _Memory = None,
    namespace: _Namespace = None,
    personal: _Personal = False,
    json: _Json = False,
    version: Annotated[bool, flag("--version", help="Print the version.", callback=_print_version)] = False,
) -> None:
    context.obj = {"memory": memory, "namespace": namespace, "personal": personal, "json": json}


def command_group(name: str, help: str) -> typer.Typer:
    """Register a command that has subcommands, such as `policy`."""
    group = typer.Typer(cls=CommandGroup, help=help, no_args_is_help=True)
    app.add_typer(group, name=name, rich_help_panel=PANEL_BY_COMMAND[name])
    return group


def command(
    verb: Callable[..., Any] | None = None,
    *,
    name: str | None = None,
    group: typer.Typer = app,
    **settings: Any,
) -> Callable[..., Any]:
    """Register a command. Its help is the summary of the API method `verb`, followed by the command's docstring.

    A parameter without help gets its text from `protocol.help_texts`. A parameter whose type is a dataclass is
    expanded into one option for each field.
    """

    def register(function: Callable[..., None]) -> Callable[..., None]:
        declared_parameters = inspect.signature(function).parameters.values()
        bundles: dict[str, Any] = {
            item.name: item.annotation for item in declared_parameters if is_dataclass(item.annotation)
        }
        options = {name: inspect.signature(bundle).parameters for name, bundle in bundles.items()}

        @wraps(function)
        def run(context: typer.Context, **arguments: Any) -> None:
            # An option that came before the verb counts unless it is given again after it.
            arguments |= {
                name: value
                for name, value in context.obj.items()
                if name in arguments and arguments[name] in (None, False)
            }
            if arguments.get("personal"):
                arguments |= _personal_location(word, arguments)
            # A shell leaves the `~` of `--policy=~/policy.toml` alone.
            arguments |= {
                name: Path(expand_home(value)) for name, value in arguments.items() if isinstance(value, Path)
            }
            for bundle, names in options.items():
                arguments[bundle] = bundles[bundle](**{option: arguments.pop(option) for option in names})
            try:
                function(**arguments)
            except InforceError as error:
                print_error(error)
                raise typer.Exit(1) from None

        parameters = [
            inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context),
            *(_add_help(item, verb) for item in declared_parameters if item.name not in bundles),
            *(_add_help(option, verb) for names in reversed(options.values()) for option in names.values()),
        ]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {item.name: item.annotation for item in parameters}
        summary = summary_of(verb) if verb else None
        help = " ".join(filter(None, [summary, function.__doc__]))
        word = name or function.__name__
        panel = PANEL_BY_COMMAND[word] if group is app else None
        group.command(
            word,
            cls=CliCommand,
            help=help,
            short_help=summary,
            rich_help_panel=panel,
            **settings,
        )(run)
        return function

    return register


def _add_help(parameter: inspect.Parameter, verb: Callable[..., Any] | None) -> inspect.Parameter:
    kind, shared = get_args(parameter.annotation)
    declared = copy(shared)
    declared.help = shared.help or describe_argument(parameter.name, verb)
    is_list = any(get_origin(item) is list for item in get_args(kind))
    # `--within` is a list only so that a second one is refused, and does not silently replace the first.
    if isinstance(declared, typer.models.OptionInfo) and is_list and parameter.name != "within":
        declared.help += " May be repeated."
    return parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY, annotation=Annotated[kind, declared])


def _parse_plain_arguments(words: Sequence[str], command: Callable[..., None]) -> dict[str, Any] | None:
    """Parse the words of a command with one argument, whose options are flags or take text.

    Return None for anything else, such as an unknown option or a missing value.
    """
    _, argument, *rest = inspect.signature(command).parameters.values()
    options = {f"--{item.name.replace('_', '-')}": (item.name, get_args(item.annotation)[0]) for item in rest}
    arguments, remaining = {item.name: item.default for item in rest}, iter(words)
    for word in remaining:
        name, kind = options.get(word, (None, None))
        if name is None:
            if word.startswith("-") or argument.name in arguments:
                return None
            arguments[argument.name] = word
        elif kind is bool:
            arguments[name] = True
        elif (value := next(remaining, None)) is None:
            return None
        else:
            arguments[name] = value if kind == str | None else [*(arguments[name] or ()), value]
    return arguments if argument.name in arguments else None


def exit_if_plain(words: Sequence[str], app: typer.Typer) -> None:
    """Run `get` and exit as Typer would, if its words are plain. Otherwise return, and leave them to Typer."""
    command: Any = next(item.callback for item in app.registered_commands if item.name == "get")
    if (arguments := _parse_plain_arguments(words, command)) is None:
        return
    try:
        command(SimpleNamespace(obj={}), **arguments)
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
