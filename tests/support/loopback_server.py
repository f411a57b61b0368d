"""A real server on loopback, in a thread of this process or as a process of its own."""

import asyncio
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

import httpx2
import uvicorn.server

from inforce import Memory
from inforce.server import app
from inforce.server.auth import Authenticator
from inforce.server.settings import ServerSettings

# Uvicorn polls in steps of 0.1 s, and takes two to stop. That is longer than most tests use their server.
uvicorn.server.asyncio = SimpleNamespace(**vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)})


def eventually(holds, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.01)
    return found


class Served:
    """`memory` is the operator's own access to the store. `settings` may be a function of the server's URL."""

    def __init__(self, memory, settings=None, confined=False):
        self.memory, self._tokens = memory, {}
        self._socket = app.open_listener("127.0.0.1", 0)
        self.url = app.url_of(self._socket)
        given = settings(self.url) if callable(settings) else settings
        self._office = Authenticator(memory._session, ServerSettings.model_validate(given or {}), confined)
        self._server = app.server_for(self._office)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],))
        self._thread.start()
        self.client = httpx2.Client(base_url=self.url, verify=False, trust_env=False, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.client.close()
        eventually(lambda: self._server.started or not self._thread.is_alive())
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()

    def token(self, actor):
        if actor not in self._tokens:
            self._tokens[actor] = self.memory.admin.create_token(actor).token
        return self._tokens[actor]

    def headers(self, actor):
        return {"authorization": f"Bearer {self.token(actor)}"}

    def post(self, verb, by, /, **arguments):
        return self.client.post(f"/v1/{verb}", json=arguments, headers=self.headers(by))

    def open(self, actor, /, **options):
        return opened(self.url, self.token(actor), **options)


def opened(url, token, **options):
    with mock.patch.dict(os.environ, {"INFORCE_TOKEN": token}):
        return Memory.open(url, **options)


@contextmanager
def server_process(location, *options):
    """Gives a function that waits for the server's URL, so that several can start at once."""
    command = [sys.executable, "-m", "inforce", "serve", "--memory", str(location), "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:

        def url():
            found = re.search(r" at (http://\S+)\.", line := process.stderr.readline())
            assert found, line + process.stderr.read()
            threading.Thread(target=process.stderr.read, daemon=True).start()
            return found[1]

        try:
            yield url
        finally:
            process.kill()
