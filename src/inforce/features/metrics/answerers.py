"""Puts a probe to the user's answerer, which is a function or a command, within a time limit."""

import os
import shlex
import shutil
import subprocess
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import TEXT_BYTES, excerpt
from inforce.core.ruling import Ruling
from inforce.core.value import encode
from inforce.features.metrics.grade import Reply, to_reply
from inforce.features.metrics.results import Probe
from inforce.service.processes import kill_process_group

_MAX_ERRORS_IN_A_ROW = 5  # Waiting out a dead answerer on every probe would take hours.
_ANSWER_STATUSES = (0, 3)  # `inforce get` and `ask` exit 3 when they give no value.


class NoReply(Exception):
    """The answerer failed, or ran out of time."""


class Answerer:
    """The user's function or command. After several errors in a row it is not asked again."""

    def __init__(self, answerer: object, timeout: float) -> None:
        self._ask = (
            partial(_call_function, answerer, timeout)
            if callable(answerer)
            else partial(_run_command, _parse_command(answerer), timeout)
        )
        self._errors_in_a_row = 0
        self._last_error = ""

    @property
    def gave_up(self) -> str | None:
        """The warning to show once the answerer has failed too often to be asked again, and otherwise None."""
        if self._errors_in_a_row < _MAX_ERRORS_IN_A_ROW:
            return None
        return f"The answerer failed {_MAX_ERRORS_IN_A_ROW} times in a row, and was not asked again. {self._last_error}"

    def reply(self, probe: Probe) -> Reply:
        if self.gave_up:
            raise NoReply("Not asked, because the answerer kept failing.")
        try:
            reply = to_reply(self._ask(probe))
            if isinstance(reply, str) and len(reply) > TEXT_BYTES:
                raise NoReply("Its answer is longer than the limit of 1 MB.")
        except NoReply as error:
            self._errors_in_a_row += 1
            self._last_error = str(error)
            raise
        self._errors_in_a_row = 0
        return reply


def _call_function(function: Callable[[Probe], object], timeout: float, probe: Probe) -> str | Ruling:
    outcome: Future[object] = Future()

    def work() -> None:
        try:
            outcome.set_result(function(probe))
        except BaseException as error:  # noqa: BLE001 - it is reported with the probe.
            outcome.set_exception(error)

    # An executor's thread would keep the process from ending for as long as the function hangs.
    threading.Thread(target=work, daemon=True).start()
    if not wait([outcome], timeout).done:
        raise NoReply(f"It gave no answer within {timeout:g} s.")
    if error := outcome.exception():
        raise NoReply(f"It raised {type(error).__name__}: {excerpt(error, 300)}.")
    if not isinstance(answer := outcome.result(), str | Ruling):
        raise NoReply(f"It returned {type(answer).__name__}, and must return text or a Ruling.")
    return answer


def _parse_command(answerer: object) -> list[str]:
    try:
        words = shlex.split(answerer) if isinstance(answerer, str) else answerer
    except ValueError as fault:
        raise InvalidArgument(f"The answerer {excerpt(answerer)} cannot be split into words: {fault}.") from None
    if not (words and isinstance(words, Sequence) and all(isinstance(word, str | os.PathLike) for word in words)):
        raise InvalidArgument("The answerer must be a function, or a command as text or as a list of words.")
    command = [os.fspath(word) for word in words]
    if "\0" in "".join(command) or not shutil.which(command[0]):
        raise InvalidArgument(
            f"The answerer {excerpt(command[0])} is no program that can be run. Give its path, or put its interpreter "
            "first, as in 'python answer.py'. There is no shell."
        )
    return command


def _run_command(command: Sequence[str], timeout: float, probe: Probe) -> str:
    """Runs the command on one probe.

    The output goes to files, because a pipe would stay open for as long as any child of the command runs.
    """
    environment = os.environ | {
        "INFORCE_MEMORY": probe.location,
        "INFORCE_NAMESPACE": probe.namespace,
        "INFORCE_PROBE_QUESTION": probe.question,
        "INFORCE_PROBE_KEY": probe.key or "",
        "INFORCE_PROBE_SCOPE": encode(probe.scope).decode(),
        "INFORCE_PROBE_PUBLICATION": probe.publication or "",
    }
    try:
        with TemporaryFile() as out, TemporaryFile() as err:
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=out, stderr=err, env=environment, start_new_session=True
            ) as process:
                try:
                    process.communicate(f"{probe.question}\n".encode(), timeout)
                finally:
                    if process.poll() is None:
                        kill_process_group(process)
            answer, complaint = _read_output(out), _read_output(err).strip().rpartition("\n")[2]
    except subprocess.TimeoutExpired:
        raise NoReply(f"It gave no answer within {timeout:g} s.") from None
    except OSError as error:
        raise NoReply(f"It cannot be run: {error.strerror}.") from None
    if process.returncode not in _ANSWER_STATUSES or (process.returncode and not answer):
        detail = f": {excerpt(complaint, 300)}" if complaint else ""
        raise NoReply(f"It exited with status {process.returncode}{detail}.")
    return answer


def _read_output(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(16 * TEXT_BYTES).decode(errors="replace")
