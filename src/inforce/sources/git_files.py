"""Reads what git already has of a remote's branch. Nothing here reaches the network or runs a repository's programs."""

import hashlib
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from inforce.core.errors import InvalidArgument, StorageError

_LINK_MODE = "120000"


class RemoteBranch(NamedTuple):
    remote: str
    url: str
    branch: str

    @property
    def name(self) -> str:
        return f"{self.remote}/{self.branch}"


class Blob(NamedTuple):
    """A file of a commit."""

    id: str
    size: int
    is_link: bool

    def matches(self, data: bytes) -> bool:
        """Whether a checked-out file has this content, with either kind of line end."""
        algorithm = "sha1" if len(self.id) == 40 else "sha256"
        forms = (b"blob %d\0%b" % (len(form), form) for form in (data, data.replace(b"\r\n", b"\n")))
        return any(hashlib.new(algorithm, form, usedforsecurity=False).hexdigest() == self.id for form in forms)


def run_git(root: Path, *arguments: str, input: bytes = b"", answers: int = 1) -> bytes:
    """Returns git's output. An exit status of up to `answers` is git's way to say no, and not a failure."""
    # A repository's own settings could name a program to run, and a partial clone would fetch what it lacks.
    command = ["git", "--no-replace-objects", "-c", "core.fsmonitor=false", *arguments]
    offline = os.environ | {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
    try:
        done = subprocess.run(command, cwd=root, input=input, env=offline, capture_output=True, timeout=60, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        why = str(error)
    else:
        if 0 <= done.returncode <= answers:
            return done.stdout
        why = done.stderr.decode(errors="replace").strip()
    raise StorageError(f"git cannot read {root}, so nothing was written: {why}")


def _ask(root: Path, *arguments: str, answers: int = 1) -> str:
    return os.fsdecode(run_git(root, *arguments, answers=answers)).strip()


def default_branch(root: Path) -> RemoteBranch:
    """The default branch of `origin`, or of the only remote."""
    remotes = _ask(root, "remote").split()
    if "origin" not in remotes and len(remotes) != 1:
        raise InvalidArgument("The repository has no remote called origin, so there is no branch to trust.")
    remote = "origin" if "origin" in remotes else remotes[0]
    prefix = f"refs/remotes/{remote}/"
    head = _ask(root, "symbolic-ref", "-q", f"{prefix}HEAD")
    # A repository that was pushed, and not cloned, does not know the remote's HEAD.
    names = [head.removeprefix(prefix)] if head.startswith(prefix) else ["main", "master"]
    if len(known := [name for name in names if commit_of(root, prefix + name)]) != 1:
        raise InvalidArgument(
            f"Git does not know the default branch of {remote}. Fetch, and run `git remote set-head {remote} --auto`."
        )
    return RemoteBranch(remote, remote_url(root, remote), known[0])


def remote_url(root: Path, remote: str) -> str:
    """The URL that git would fetch from, or "" if there is no such remote."""
    return _ask(root, "remote", "get-url", "--", remote, answers=2)


def commit_of(root: Path, ref: str) -> str:
    """The commit that a full ref names, or "". Unlike `rev-parse`, this never takes a tag of the same name."""
    lines = _ask(root, "for-each-ref", "--format=%(objecttype) %(refname) %(objectname)", ref).splitlines()
    return next((line.split()[-1] for line in lines if line.startswith(f"commit {ref} ")), "")


def fork_point(root: Path, commit: str) -> str:
    """The latest commit that the checkout shares with `commit`, or "" if there is none."""
    return _ask(root, "merge-base", "HEAD", commit, answers=128)


def files_in(root: Path, commit: str) -> dict[str, Blob]:
    """The files of a commit by their paths. There are none if git no longer has the commit."""
    if not (commit and _ask(root, "rev-parse", "-q", "--verify", f"{commit}^{{commit}}")):
        return {}
    files = {}
    for line in os.fsdecode(run_git(root, "ls-tree", "-rzl", "--full-tree", commit, answers=0)).split("\0")[:-1]:
        about, _, name = line.partition("\t")
        mode, kind, id, size = about.split()
        if kind == "blob" and name.isprintable() and {"", ".", ".."}.isdisjoint(name.split("/")):
            files[name] = Blob(id, int(size) if size.isdigit() else 0, mode == _LINK_MODE)
    return files


def read_blobs(root: Path, blobs: Iterable[Blob]) -> dict[Blob, bytes]:
    wanted = list(dict.fromkeys(blobs))
    asked = "".join(f"{blob.id}\n" for blob in wanted).encode()
    output = run_git(root, "cat-file", "--batch", input=asked, answers=0) if wanted else b""
    contents, offset = {}, 0
    for blob in wanted:
        start = output.index(b"\n", offset) + 1
        if not (size := output[offset:start].split()[-1]).isdigit():
            raise StorageError(f"This partial clone lacks the object {blob.id}; `git pull` brings it.")
        contents[blob], offset = output[start : start + int(size)], start + int(size) + 1
    return contents
