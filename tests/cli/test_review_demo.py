"""`inforce demo --review` opens the page on a scratch memory that has some of everything."""

import os
import subprocess
import sys

import httpx2

from inforce import Memory
from inforce.cli.review_demo import VISITOR


def test_the_demo_opens_a_full_memory_by_a_link_and_removes_it_when_it_is_ended(tmp_path):
    command = [sys.executable, "-m", "inforce", "demo", "--review", "--no-browser"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            link = process.stdout.readline().strip()
            with httpx2.Client(follow_redirects=True, verify=False, timeout=30) as client:
                assert f"You are <bdi>{VISITOR}</bdi>" in client.get(link).text
            (location,) = tmp_path.glob("inforce-demo-*/.inforce")
            with Memory.open(location, actor=VISITOR, models=False) as memory:
                kinds = [item.kind for item in memory.inbox()]
                assert kinds.count("proposal") >= 60
                assert {"change", "conflict", "contradiction", "open_question", "stale", "disagreement"} <= {*kinds}
                assert memory.get("vat.rate", scope={"country": "Germany"}).value == 19
                assert len(memory.policy.versions()) == 2
        finally:
            process.terminate()
    assert not list(tmp_path.glob("inforce-demo-*"))
