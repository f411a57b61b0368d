"""Kills a subprocess that was started in a session of its own."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_process_group(process: "subprocess.Popen[bytes]") -> None:
    """Kills the process, and its children too where the system has process groups."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
