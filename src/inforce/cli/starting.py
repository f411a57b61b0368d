"""`init`."""

import os
import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from inforce.app import git
from inforce.app.locations import is_folder, without_secrets
from inforce.app.syncing.starter import lay_out
from inforce.cli.access import exists, opened
from inforce.cli.commands import Common, command, file_option, flag, location_of, path_argument
from inforce.cli.output import emit
from inforce.cli.policy import own_file
from inforce.core.errors import PolicyError
from inforce.intake.policy_file import read_policy
from inforce.present.as_toml import as_toml
from inforce.present.cells import plain


@command("Set up")
def init(
    common: Common,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="solo (the default), coding, research, incident or business.")
    ] = None,
    policy: Annotated[Path | None, file_option("Start from this file.")] = None,
    files: Annotated[bool, flag("--files", help="Also lay out Markdown files to sync.")] = False,
    folder: Annotated[Path | None, path_argument("[FOLDER]", "Where --files go. Default: memory.")] = None,
) -> None:
    """Create a memory, with a policy file to edit."""
    if folder and not files:
        raise typer.BadParameter("FOLDER goes with --files; the memory's own folder is --memory")
    if profile and policy:
        raise typer.BadParameter("give --profile or --policy, not both")
    unnamed = common.memory is None and not os.environ.get("INFORCE_MEMORY")
    if unnamed and location_of(common) != git.OWN_FOLDER and not git.main_worktree(Path.cwd()):
        # As with git, it starts one here although there is one above.
        common = replace(common, memory=git.OWN_FOLDER)
    source = policy or ({"profile": profile} if profile else None)
    seed, existed, file = read_policy(source) if source else None, exists(common), own_file(common)
    with opened(common, create=True, policy=seed) as desk:
        version = desk.memory.policy.current()
    try:
        with suppress(FileExistsError), file.open("x", encoding="utf-8") as new:
            new.write(as_toml(version))
    except OSError as error:
        raise PolicyError(f"The memory is ready, but {file} cannot be written: {error.strerror}.") from None
    shown = without_secrets(location_of(common))
    done = f"{'There is already' if existed else 'Created'} a memory at {shown}."
    place = str(file.parent) if is_folder(shown) else shown
    result = {"memory": place, "created": not existed, "policy_file": str(file), "policy": version}
    named = {"memory": common.memory and shown, "namespace": common.namespace}
    same_memory = [f"--{option}={value}" for option, value in named.items() if value]
    applying = shlex.join(["inforce", "policy", "apply", *same_memory])
    done += f" To change its policy, edit {file} and run `{applying}`."
    if files:
        folder = folder or Path("memory")
        result["files"] = list(map(str, lay_out(folder, version.settings["order"])))
        syncing = shlex.join(["inforce", "sync", str(folder), *same_memory])
        done += f" Write in the files of {folder}, then run `{syncing}`."
    emit(result, common.json, lambda: plain(done))
