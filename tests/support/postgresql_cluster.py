"""A throw-away PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def programs():
    """The folder that has the server's programs: on PATH, or where Debian puts them."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(path).resolve().parent for path in found if path), None)


class Cluster:
    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="inforce-pg-")), free_port()
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.
        self._connections = {}
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=owner", "--encoding=UTF8", "--locale=C")
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n")
        self.start()

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)

    def start(self):
        self._run("pg_ctl", "start", "--log", self.folder / "log")

    def stop(self):
        """As a crash would: without a checkpoint, and with no word to the clients."""
        self._run("pg_ctl", "stop", "--mode=immediate")
        while self._connections:
            self._connections.popitem()[1].close()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, database, user="owner"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def create(self, database, options=""):
        sql(self.url("postgres"), f"CREATE DATABASE {database} {options}")
        return self.url(database)

    def execute(self, url, statements):
        """Keeps the connection, since a new one costs the server ten times as much as emptying the tables does."""
        if url not in self._connections:
            self._connections[url] = _connect(url)
        self._connections[url].execute(statements)


def _connect(url):
    return psycopg.connect(url, autocommit=True, options="-c search_path=inforce")


def sql(url, statements):
    with _connect(url) as connection:
        cursor = connection.execute(statements)
        return cursor.fetchall() if cursor.description else None
