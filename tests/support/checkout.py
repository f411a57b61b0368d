"""A git repository to connect, and a program for clients to start that runs the source under test."""

import shlex
import subprocess
import sys

from support.paths import ROOT


def git(line, cwd=None):
    command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *shlex.split(line)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


def install_program(folder, monkeypatch):
    """Has `connect` name a program in `folder`, since a client passes little of its environment on."""
    folder.mkdir()
    line = shlex.join(["env", f"PYTHONPATH={ROOT / 'src'}", sys.executable, "-P", "-m", "inforce"])
    (folder / "inforce").write_text(f'#!/bin/sh\nexec {line} "$@"\n')
    (folder / "inforce").chmod(0o755)
    monkeypatch.setattr("inforce.agents.connect.commands._inforce_command", lambda: [str(folder / "inforce")])
