"""Runs tests in forks of one warm process: to trace them, or to try a mutant."""

import faulthandler
import gc
import inspect
import json
import os
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from functools import cache
from itertools import zip_longest
from pathlib import Path

import coverage
import pytest
from _pytest.runner import runtestprotocol

from benchmarks.quality.mutants.mutate import PACKAGES, functions_in, install, line_name, module_name

# Another process would not have the mutant, and a test that waits could fail on a busy machine.
UNFIT_SOURCE = re.compile(r"subprocess|server_process|sleep|SHARED")
UNFIT_NAME = re.compile(
    r"test_(review_pages|postgresql|sign_in|model_settings|semantic_matching)\.py|\[.*(postgresql|meaning)"
)
UNFIT_FIXTURES = {"models", "cluster"}
# How many tests of these files it takes to load the units, the command line and the parsers.
WARMING = {"test_values.py": 40, "test_commands.py": 3, "test_tables.py": 12, "test_sync.py": 2, "test_guard.py": 2}
PATIENCE = 900  # Seconds on the clock, after which a fork is taken to hang. That catches no mutant.

_source_of = cache(inspect.getsource)


class Runner:
    """A pytest plugin that hands itself to `work` in place of running the tests."""

    def __init__(self, work):
        self._work, self._on_failure = work, lambda: None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        assert not session.testsfailed, "the tests could not be collected"
        self.tests = {item.nodeid: item for item in session.items if _fit(item)}
        self._folder = session.config._tmp_path_factory.getbasetemp()
        self._warm_up()
        self._work(self)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self._on_failure()

    def tests_in(self, file):
        return [test for test, item in self.tests.items() if item.path.name == file]

    def source_of(self, test):
        return _source_of(self.tests[test].function)

    def trace(self, file):
        """For each test of the file that passes, its CPU seconds and the lines of `PACKAGES` that it runs."""

        def child(answer):
            include = [f"{package.resolve()}/*" for package in PACKAGES]
            tracer = coverage.Coverage(data_file=None, include=include, config_file=False)
            tracer.start()
            traces = {}
            for test, following in _with_next(self.tests_in(file)):
                tracer.switch_context(test)
                started = time.process_time()
                if self._passes(test, following):
                    traces[test] = {"cost": time.process_time() - started, "lines": []}
            tracer.stop()
            for test, line in _lines_run(tracer.get_data()):
                if test in traces:
                    traces[test]["lines"].append(line)
            answer(traces)

        return self._forked(child)

    def attempt(self, mutant, source, costs, budget):
        """Runs the tests in `costs` on `source` until one fails, or they have used `budget` CPU seconds."""

        def child(answer):
            def end(outcome):
                answer({"outcome": outcome, "test": test})

            install(mutant, source)
            self._on_failure = lambda: end("failed")
            signal.signal(signal.SIGPROF, lambda *_: end("endless"))
            for test, following in _with_next(list(costs)):
                if time.process_time() > budget:
                    answer({"outcome": "outlasted"})
                signal.setitimer(signal.ITIMER_PROF, 5 + 10 * costs[test])
                self._passes(test, following)
            answer({"outcome": "passed"})

        return self._forked(child) or {"outcome": "outlasted"}

    def _passes(self, test, following):
        for cached in self._caches:
            cached.cache_clear()
        reports = runtestprotocol(self.tests[test], log=False, nextitem=self.tests.get(following))
        return all(report.passed for report in reports)

    def _warm_up(self):
        """Loads what the product loads lazily, and leaves the fixtures of the whole run set up."""
        self._caches = []
        tests = [test for file, count in WARMING.items() for test in self.tests_in(file)[:count]]
        for test, following in zip(tests, [*tests[1:], tests[0]], strict=True):
            assert self._passes(test, following), test
        # A remembered result would hide both a line from the trace and a mutant from the test.
        modules = [module for name, module in sys.modules.items() if name.startswith("inforce.")]
        cached = {each for module in modules for each in vars(module).values() if type(each) is type(_source_of)}
        self._caches = [each for each in cached if each.cache_info().maxsize]
        gc.freeze()

    def _forked(self, child):
        """What `child` answers, or None if it hangs. One that stops in any other way stops the run."""
        kept = set(self._folder.iterdir())
        with tempfile.TemporaryFile("w+", buffering=1) as reply:
            if not (pid := os.fork()):

                def answer(value):
                    print(json.dumps(value), file=reply)
                    os._exit(0)

                try:
                    faulthandler.disable()
                    signal.alarm(PATIENCE)
                    child(answer)
                except BaseException:  # noqa: BLE001
                    traceback.print_exc(file=reply)
                os._exit(1)
            code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            for left in set(self._folder.iterdir()) - kept:
                left.unlink() if left.is_symlink() else shutil.rmtree(left, ignore_errors=True)
            reply.seek(0)
            if code > 0:
                raise RuntimeError(reply.read())
            return json.loads(reply.readline()) if code == 0 else None


def _fit(item):
    return not (
        UNFIT_FIXTURES & set(item.fixturenames)
        or UNFIT_NAME.search(item.nodeid)
        or UNFIT_SOURCE.search(_source_of(item.function))
    )


def _with_next(tests):
    return zip_longest(tests, tests[1:])


def _lines_run(data):
    for path in map(Path, data.measured_files()):
        source = path.read_text()
        lines, tests = source.splitlines(), defaultdict(list, data.contexts_by_lineno(str(path)))
        for function, node in functions_in(source):
            for number in range(node.lineno, node.end_lineno + 1):
                yield from ((test, line_name(module_name(path), function, lines[number - 1])) for test in tests[number])
