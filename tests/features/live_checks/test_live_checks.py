"""Tests how `get(verify=True)` runs live checks."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from inforce import InvalidQuestion, Memory, PolicyError
from support.records import EVIDENCE, ids

GOVERNED = {"domains": {"prices": {"keys": ["price"], "approvers": ["owner"]}}}
BUSINESS = {"profile": "business"}
posix = pytest.mark.skipif(os.name != "posix", reason="needs a shell, pipes and process groups")


class Probe:
    """A check that gives `value`, or raises it."""

    def __init__(self, value):
        self.value, self.runs = value, 0

    def __call__(self):
        self.runs += 1
        if isinstance(self.value, BaseException):
            raise self.value
        return self.value


def verified(memory, **asked):
    ruling = memory.get("price", verify=True, **asked)
    return ruling.action, ruling.value


def cause(memory):
    ruling = memory.get("price", verify=True)
    assert (ruling.action, ruling.value) == ("verify_first", None)
    return " ".join(ruling.trace.reasons)


@pytest.fixture
def till():
    return Probe(42)


@pytest.fixture
def priced(open_memory, till):
    """A memory in which the decided price of 42 USD names the check `till`."""

    def opener(policy=None, **fields):
        memory = open_memory(policy=policy, checks={"till": till})
        memory.decide("price", 42, unit="USD", id="decided", evidence=EVIDENCE, verify_with="till", **fields)
        return memory

    return opener


class TestRulings:
    @pytest.mark.parametrize(
        ("policy", "winner"), [(None, "system:check"), (GOVERNED, "system:check"), (BUSINESS, "owner")]
    )
    def test_a_result_holds_until_a_failure_or_its_age_ends_it(self, priced, till, clock, policy, winner):
        agent = priced(policy).acting_as("agent:sales")
        assert (agent.get("price").action, till.runs) == ("verify_first", 0)
        ruling = agent.get("price", verify=True)
        assert (ruling.action, ruling.value, ruling.unit, ruling.record.author) == ("answer", 42, "USD", winner)
        (result,) = agent.records(status="noted")
        assert (result.source_type, result.author, result.approvers) == ("live_check", "system:check", ())

        till.value = RuntimeError("password=hunter2")
        assert "'till' failed: it raised RuntimeError" in cause(agent)
        assert agent.get("price").action == "verify_first"
        assert "hunter2" not in repr(agent.records())

        till.value = 42
        assert (verified(agent), till.runs) == (("answer", 42), 3)
        clock.set("2026-01-01T00:16")
        assert agent.get("price").action == "verify_first"
        assert agent.get("price", known_at=ruling.trace.position) == ruling

    def test_another_value_wins_with_a_warning_only_where_it_outranks(self, priced, till):
        till.value = 50
        ruling = priced().get("price", verify=True)
        assert (ruling.action, ruling.value, ids(ruling.overruled)) == ("warn", 50, ["decided"])

    def test_a_decision_that_outranks_the_check_is_not_confirmed_by_another_value(self, priced, till):
        till.value = "42 EUR"
        assert "found another value" in cause(priced(BUSINESS))

    @pytest.mark.parametrize("policy", [None, BUSINESS])
    def test_a_gate_is_lifted_by_its_check_and_not_by_a_failure(self, open_memory, till, clock, policy):
        memory = open_memory(policy=policy, checks={"till": till})
        memory.decide("price", 42, unit="USD", evidence=EVIDENCE)
        memory.remember("price", text="Is the till updated?", source_type="unresolved", verify_with="till", id="gate")
        assert verified(memory) == ("answer", 42)
        clock.set("2026-01-02")
        assert ids(memory.get("price").gates) == ["gate"]
        till.value = None
        assert ids(memory.get("price", verify=True).gates) == ["gate"]

    def test_checks_that_disagree_are_a_conflict_and_one_failure_is_enough(self, open_memory, till):
        memory = open_memory(checks={"till": till, "shop": (shop := Probe(43))})
        memory.remember("price", 42, verify_with="till")
        memory.remember("price", 42, verify_with="shop", source_type="source_file")
        assert sorted(record.value for record in memory.get("price", verify=True).conflicts) == [42, 43]
        shop.value = None
        assert "'shop' failed" in cause(memory)
        shop.value = 42
        assert verified(memory) == ("answer", 42)

    def test_a_result_lands_in_the_scope_of_the_record_that_named_it(self, priced, till):
        memory = priced(scope={"market": "DE"})
        assert (verified(memory, scope={"market": "FR"}), till.runs) == (("verify_first", None), 0)
        assert memory.get("price", scope={"market": "DE", "plan": "pro"}, verify=True).record.scope == {"market": "DE"}

    def test_a_wide_result_does_not_answer_for_an_exception(self, priced):
        memory = priced()
        memory.remember("price", 30, unit="USD", scope={"market": "DE"}, source_type="source_file")
        assert verified(memory) == ("answer", 42)
        assert memory.get("price", scope={"market": "DE"}).value != 42

    def test_a_wide_result_does_not_stand_in_for_a_narrower_check(self, priced):
        memory = priced()
        memory.remember("price", 42, unit="USD", scope={"market": "DE"}, verify_with="german-till")
        memory.get("price", verify=True)
        assert memory.get("price", scope={"market": "DE"}).action == "verify_first"

    def test_a_live_check_record_that_names_a_check_is_checked_again(self, open_memory, till):
        memory = open_memory(checks={"till": till})
        memory.remember("price", 1, unit="USD", source_type="live_check", verify_with="till")
        assert verified(memory) == ("answer", 42)
        till.value = None
        assert "no value" in cause(memory)
        till.value = 7
        assert verified(memory) == ("answer", 7)

    def test_a_result_ends_with_the_record_that_called_for_it(self, priced, till):
        memory = priced()
        memory.get("price", verify=True)
        memory.revise("decided", value=50, verify_with=None, evidence=EVIDENCE)
        assert memory.get("price").value != 42
        assert (verified(memory), till.runs) == (("answer", 50), 1)

    def test_a_result_unblocks_nothing(self, priced):
        assert verified(priced(state="blocked")) == ("block", None)

    def test_a_failure_does_not_loosen_a_prohibition(self, memory):
        memory.remember("price", text="Never quote it.", source_type="correction", verify_with="unknown")
        assert verified(memory) == ("block", None)

    def test_a_gate_raised_while_the_check_runs_stays_and_no_lock_is_held(self, open_memory):
        def slow():
            open_memory().remember("price", text="Did it just change?", source_type="unresolved", id="gate")
            return 42

        memory = open_memory(checks={"till": slow})
        memory.remember("price", 42, verify_with="till")
        ruling = memory.get("price", verify=True)
        assert (ruling.record.value, ruling.record.source_type, ids(ruling.gates)) == (42, "live_check", ["gate"])


class TestStanding:
    @pytest.mark.parametrize(
        ("policy", "actor", "verb", "source_type"),
        [
            (None, "agent:x", "remember", "current_state"),
            (None, "agent:x", "remember", "unresolved"),
            (None, "owner", "propose", "decision"),
            (GOVERNED, "intern", "remember", "summary"),
            (BUSINESS, "system:cron", "remember", "summary"),
        ],
    )
    def test_an_unreviewed_record_runs_no_check(self, open_memory, till, policy, actor, verb, source_type):
        memory = open_memory(policy=policy, checks={"till": till})
        memory.decide("price", 5, id="decided", evidence=EVIDENCE)
        getattr(memory.acting_as(actor), verb)("price", 42, source_type=source_type, verify_with="till")
        before = memory.get("price")
        assert (memory.get("price", verify=True), till.runs) == (before, 0)

    def test_a_hint_runs_its_check_once_a_person_confirms_it(self, open_memory, till):
        memory = open_memory(checks={"till": till})
        hint = memory.acting_as("agent:x").remember("price", 1, verify_with="till")
        assert "only for a reviewed record" in cause(memory)
        memory.confirm(hint.id)
        assert verified(memory) == ("answer", 42)

    @pytest.mark.parametrize(
        ("policy", "status"), [(GOVERNED, "pending"), ({"order": ["decision", "live_check"]}, "noted")]
    )
    def test_the_checkers_name_gives_no_privilege(self, priced, policy, status):
        memory = priced(policy)
        copied = {"evidence": {"ref": "check:till", "verified": True}, "derived_from": ["decided"]}
        written = memory.acting_as("system:check").remember("price", "42 USD", source_type="live_check", **copied)
        assert (written.status, memory.get("price").action) == (status, "verify_first")

    def test_bad_arguments_run_nothing(self, priced, till):
        memory = priced()
        for asked in ({"as_of": "2026-01-01"}, {"known_at": 0}, {"risk": "huge"}, {"scope": 3}):
            with pytest.raises(InvalidQuestion):
                memory.get("price", verify=True, **asked)
        assert (till.runs, len(memory.records())) == (0, 1)


class TestCallables:
    def test_a_callables_return_value_becomes_the_value(self, open_memory, till):
        memory = open_memory(checks={"till": till})
        memory.remember("price", "unknown", verify_with="till")
        for till.value in (0, False, "", {"tiers": [1, 2]}):
            assert verified(memory) == ("answer", till.value)
        for till.value in (None, object(), float("nan"), SystemExit(1)):
            assert "'till' failed" in cause(memory)

    def test_a_coroutine_is_awaited(self, open_memory):
        async def fetch():
            return 7

        memory = open_memory(checks={"till": fetch})
        memory.remember("price", 1, verify_with="till")
        assert verified(memory) == ("answer", 7)

    def test_a_name_is_only_ever_a_name(self, priced, tmp_path):
        memory = priced()
        (tmp_path / "til").write_text("42")
        memory.revise("decided", verify_with="til")
        assert "not registered (did you mean 'till'?)" in cause(memory)

    def test_a_check_that_hangs_times_out_and_lets_the_process_end(self, tmp_path, open_memory):
        policy = {"checks": {"till": {"callable": True, "timeout": "50ms"}}}
        open_memory(policy=policy).remember("price", 1, verify_with="till")
        program = (
            "import inforce, threading\n"
            "with inforce.Memory.open('memory', actor='me', checks={'till': threading.Event().wait}) as memory:\n"
            "    print(memory.get('price', verify=True).trace.reasons)"
        )
        ended = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, timeout=60)
        assert b"timed out after 50ms" in ended.stdout


@pytest.fixture
def checked(open_memory):
    """A memory whose price names a check of the policy."""

    def opener(stored="1 USD", **check):
        memory = open_memory(policy={"allow_commands": True, "checks": {"till": check}})
        memory.remember("price", stored, verify_with="till")
        return memory

    return opener


class TestFiles:
    def test_the_content_is_read_like_the_stored_value(self, checked, tmp_path):
        memory = checked(file="price.txt")
        for stored, content, value, unit in [
            ("1 USD", "42\n", 42, "USD"),
            ("1 USD", "\ufeffEUR 4,200.50", Decimal("4200.50"), "EUR"),
            ("3.9", "3.10", "3.10", None),
            (3, "3.10", Decimal("3.1"), None),
            (True, "False", False, None),
            ([1], '{"a": 0.1}', {"a": Decimal("0.1")}, None),
        ]:
            memory.remember("price", stored, verify_with="till")
            (tmp_path / "price.txt").write_text(content, encoding="utf-8")
            ruling = memory.get("price", verify=True)
            assert (ruling.action, ruling.value, ruling.unit) == ("answer", value, unit)

    def test_nothing_usable_is_a_failure(self, checked, tmp_path):
        memory = checked(file="price.txt")
        assert "No such file" in cause(memory)
        unusable = {b" \n": "nothing", b"\xff\xd8": "not text", b"4\0": "NUL", b"<h1>Sign in</h1>": "no number"}
        for content, why in {**unusable, b"null": "no value", b"1" * (2**20 + 1): "1 MB"}.items():
            (tmp_path / "price.txt").write_bytes(content)
            assert why in cause(memory)

    def test_a_field_is_picked_out_of_json(self, checked, tmp_path):
        memory = checked(file="price.json", field="plans.1.price")
        (tmp_path / "price.json").write_text('{"plans": [{"price": 9}, {"price": 0}]}')
        assert verified(memory) == ("answer", 0)
        (tmp_path / "price.json").write_text('{"plans": [{"price": 9}]}')
        assert "nothing at 'plans.1.price'" in cause(memory)

    @posix
    def test_a_pipe_is_not_waited_for(self, checked, tmp_path):
        os.mkfifo(tmp_path / "pipe")
        assert "not a regular file" in cause(checked(file="pipe"))


@posix
class TestCommands:
    def test_it_runs_beside_the_memory_without_a_shell(self, checked, tmp_path):
        (tmp_path / "$HOME; x").write_text("42\n")
        assert verified(checked(command="cat '$HOME; x'")) == ("answer", 42)

    def test_success_alone_can_be_the_value(self, checked):
        assert verified(checked("down", command=["true"], value="up")) == ("answer", "up")

    @pytest.mark.parametrize(
        ("command", "why"),
        [
            (["sh", "-c", "echo 42; echo hunter2 >&2; exit 3"], "status 3"),
            (["./hunter2"], "cannot be started"),
            (["yes", "hunter2"], "1 MB"),
        ],
    )
    def test_a_failure_keeps_none_of_the_output(self, checked, command, why):
        memory = checked(command=command)
        assert why in cause(memory)
        assert "hunter2" not in repr(memory.records())

    def test_a_timeout_ends_its_children_too(self, checked, tmp_path):
        os.mkfifo(tmp_path / "alive")
        alive = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
        memory = checked(command=["sh", "-c", "(echo; sleep 20) > alive & wait"], timeout="300ms")
        assert "timed out" in cause(memory)
        os.set_blocking(alive, True)
        began = time.monotonic()
        with os.fdopen(alive) as pipe:
            pipe.read()  # It returns once no process has the pipe open.
        assert time.monotonic() - began < 10


class Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        port = self.server.server_port
        status, headers, body = {
            "/price": (200, {}, b"42 USD\n"),
            "/moved": (302, {"Location": "/price"}, b""),
            "/away": (302, {"Location": f"http://localhost:{port}/price"}, b""),
            "/loop": (302, {"Location": "/loop"}, b""),
            "/broken": (503, {}, b"42"),
            "/cut": (200, {"Content-Length": "4"}, b"42"),
            "/drip": (200, {}, b"4"),
        }[self.path.partition("?")[0]]
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)
        if self.path.startswith("/drip"):
            with suppress(OSError):
                for _ in range(900):
                    time.sleep(0.02)
                    self.wfile.write(b"2")
            self.server.hung_up.set()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def shop():
    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as server:
        server.url, server.hung_up = f"http://127.0.0.1:{server.server_port}", Event()
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


class TestHttp:
    def test_the_body_is_the_value_after_a_redirect_on_the_same_server(self, checked, shop):
        assert verified(checked(http=f"{shop.url}/moved")) == ("answer", 42)

    @pytest.mark.parametrize(
        ("path", "why"),
        [("broken", "status 503"), ("away", "another address"), ("loop", "too often"), ("cut", "cut short")],
    )
    def test_a_failure_does_not_repeat_the_url(self, checked, shop, path, why):
        memory = checked(http=f"{shop.url}/{path}?token=hunter2")
        assert why in cause(memory)
        assert "hunter2" not in repr(memory.records())

    def test_the_timeout_is_for_the_whole_answer(self, checked, shop):
        assert "timed out after 300ms" in cause(checked(http=f"{shop.url}/drip", timeout="300ms"))
        assert shop.hung_up.wait(10)


class TestPolicy:
    @pytest.mark.parametrize(
        ("check", "why"),
        [
            ({"command": "date"}, "allow_commands = true"),
            ({"command": "echo 'open"}, "not closed"),
            ({"http": "file:///price.txt"}, "http:// or https://"),
            ({"http": "http://me:hunter2@127.0.0.1/"}, "password"),
            ({"timeout": "2s"}, "exactly one"),
            ({"file": "a", "callable": True}, "exactly one"),
            ({"file": "a", "field": "b", "value": 0}, "only one"),
            ({"file": "a", "timeout": "0s"}, "from 1ms"),
            ({"file": "a", "timout": "2s"}, "did you mean 'timeout'"),
        ],
    )
    def test_a_faulty_check_is_refused(self, tmp_path, check, why):
        with pytest.raises(PolicyError, match=why) as refusal:
            Memory.open(tmp_path / "memory", policy={"checks": {"till": check}})
        assert "hunter2" not in str(refusal.value)

    def test_checks_and_results_survive_showing_and_exporting(self, inforce, tmp_path):
        (tmp_path / "policy.toml").write_text(
            'allow_commands = true\n[checks.till]\nfile = "price.txt"\ntimeout = "1.5s"\n'
            "[checks.off]\ncommand = \"test -f 'a b'\"\nvalue = false\n"
        )
        inforce("remember price '1 USD' --verify-with till")
        assert inforce("policy apply policy.toml --yes").exit_code == 0
        (tmp_path / "shown.toml").write_text(inforce("policy show").stdout)
        Memory.open(tmp_path / ".inforce", policy=tmp_path / "shown.toml").close()

        failed = inforce("get price --verify")
        assert (failed.exit_code, "cannot be read" in failed.stdout) == (3, True)
        (tmp_path / "price.txt").write_text("42")
        assert inforce("get price --verify").exit_code == 0
        inforce("export all.jsonl")
        assert inforce("import all.jsonl --memory copy --yes").exit_code == 0
        assert inforce("policy show --memory copy").stdout == (tmp_path / "shown.toml").read_text()
        assert json.loads(inforce("get price --memory copy --json").stdout)["value"] == 42
