"""Makes up input that is nearly well formed, and says what may come of it.

The runs are seeded and short. With `FUZZ_EXAMPLES=1000` they go deeper, and differ each time.
"""

import os
import re
import time

from hypothesis import Phase, settings
from hypothesis import strategies as st

from inforce import InforceError, StorageError
from support.paths import ROOT

DEEPER = int(os.environ.get("FUZZ_EXAMPLES", "0"))
# The examples of a test share a memory, so a failing one cannot be shrunk.
fuzzed = settings(max_examples=DEEPER or 20, derandomize=not DEEPER, phases=[Phase.generate])
briefly_fuzzed = settings(fuzzed, max_examples=DEEPER or 4)  # For those whose examples take long.
MOST_SECONDS = 10
CASES = ROOT / "benchmarks/cases"


def found_in(files, pattern):
    return sorted({match for file in CASES.glob(files) for match in re.findall(pattern, file.read_text("utf-8"))})


def one_of(words):
    return st.sampled_from(words.split("¦"))


# Letters that pass for ASCII ones when case is ignored, digits that are not ASCII, and what only some take for a space.
LOOKALIKES = {"s": "ſ", "i": "ıİ", "k": "K", "1": "١²①", "0": "٠", " ": "\xa0\x1f\u2028\x85\t\n\r", "e": "\u0301"}
ODDITIES = one_of(
    "¦ ¦\n¦\n\n¦?¦.¦, ¦: ¦; ¦ or ¦ not ¦*¦**¦_¦`¦```¦~~¦|¦#¦- ¦> ¦(¦)¦[¦]¦{¦}¦<!--¦-->¦\\¦/¦'¦\"¦$¦%¦=¦\0¦\ud800"
    "¦\ufeff¦ﷺ¦価格¦0¦-1¦1e999¦1e-9999¦NaN¦1,234¦1.2.3¦v1¦99:99¦12 pm¦0000-00-00¦9999-12-31¦0001-01-01T00:00+23:59"
    f"¦31 February¦1 sep¦last May¦in 999 years¦six million¦half past six¦USD¦ days¦{'9' * 400}¦{'9' * 5000}¦literal7x"
)


@st.composite
def mangled(draw, samples):
    """Something well formed, with parts of it cut, swapped, or spliced with another."""
    text = draw(samples)
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 0, 1, 5, len(text)]))
        text = text[:start] + draw(ODDITIES | samples) + text[end:]
    if usual := draw(st.sampled_from(["", "", "", *LOOKALIKES])):
        text = text.replace(usual, draw(st.sampled_from(LOOKALIKES[usual])))
    return text


def lines_of(line, most):
    return st.lists(line, min_size=1, max_size=most).map("\n".join)


SENTENCES = mangled(st.sampled_from(found_in("tuning/*.yaml", r'"([^"\n]{12,200})"')))
COMMANDS = mangled(st.sampled_from(found_in("hook/tuning.yaml", r'(?m)^ +- "(.{5,200})"$')))
MARKDOWN = st.sampled_from(found_in("folders/tuning/*/*.md", r"(?m)^.{1,100}$"))
STRUCTURE = one_of(
    "¦---¦===¦# A¦## Status¦## Decision¦### Context¦Status: superseded by 0001¦Supersedes: A¦Date: 3 May 2025"
    "¦**Why:** x¦- price: 5 USD¦  - inner¦1. step¦|Decision|Status|¦|-|-|¦|a|accepted|¦[2025-01-01 10:00:00] - A"
    "¦Never:¦- Never x.¦<!-- inforce:end -->¦    code¦> quoted¦Authority: decisions.md > notes/ > a.md"
)
CELLS = mangled(
    one_of(
        "5¦USD 5,000¦1.234,5 €¦(30.50)¦2 h¦5k¦12%¦day¦3 May 2025 10:00 CET¦03/04/25¦2025-W01-1¦2025-01-01T10:00+01:00"
        '¦2026¦market=DE¦approved¦decision¦true¦0.5¦warn¦a;b¦#N/A¦="007"¦3 Mai 2025 9pm Europe/Berlin¦15m¦Europe/Berlin'
    )
)
FIELDS = one_of(
    "id¦key¦value¦unit¦text¦scope¦scope.market¦effective¦expires¦through¦status¦source_type¦confidence¦temporary"
    "¦aliases¦supersedes¦evidence¦evidence.ref¦handling¦state¦priority¦kind¦type¦title¦date¦description¦metadata"
)
DATA = st.recursive(
    CELLS | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=3,
)
YAML = one_of(
    "&a [*a]¦*b¦!!int x¦!!int ''¦!!float x¦!!float [[1]]¦!!binary aGk=¦!!set {a}¦!!timestamp 2025-13-01¦{[a]: b}"
    "¦{<<: 1}¦? a¦|¦!!float sNaN¦!!pairs [a: b]¦!!timestamp 2025-01-01¦{!!float sNaN: 1}¦{1: 2}"
)
ROWS = st.lists(st.dictionaries(FIELDS, DATA, max_size=3).map({"key": "price", "value": 5}.__or__), max_size=3)
SETTINGS = one_of(
    "profile¦order¦timezone¦admins¦max_elevation¦evidence_root¦scope_precedence¦files.a¦release.publish¦scopes.market.DE"
    "¦source_types.memo.stale_after¦domains.a.keys¦domains.a.quorum¦readers.a.keys¦checks.a.http¦checks.a.timeout"
    "¦checks.a.command¦review_trigger.repeated_failures¦release.x¦scopes.a"
)


def attempt(verb, *arguments, **options):
    """Returns the result, or None after a refusal. No input here is large, and no memory is damaged."""
    started = time.process_time()
    try:
        return verb(*arguments, **options)
    except StorageError:
        raise
    except InforceError:
        return None
    finally:
        assert time.process_time() - started < MOST_SECONDS


def write(path, text):
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


SCOPE_VALUES = mangled(
    one_of(
        "DE¦north¦10..49¦..5¦1.5..<3¦>2 kg..¦2025-01-01..2025-06-30¦[DE, FR]¦[1..5, 7]¦10-49¦50+¦under 2 kg¦$5k to $1m"
        '¦DE, FR¦DE or FR¦between 1,000 and 2.000¦5 USD..9 EUR¦[]¦["a, b", c]¦src/**¦any¦20¦1 h..90 min'
    )
)
SCOPE_NAMES = one_of("market¦seats¦region¦customer¦path")
SCOPES = st.dictionaries(
    SCOPE_NAMES, SCOPE_VALUES | st.integers() | st.floats() | st.lists(SCOPE_VALUES, max_size=3), min_size=1, max_size=2
)
PATTERNS = mangled(
    one_of(
        "Bash(git push --force *)¦Bash(rm:*)¦Read(.env)¦Edit(vendor/**)¦Create(*.{js,ts})¦Delete(data/[a-z]?/**)¦Bash"
        "¦SQL(drop table *)¦WebFetch(domain:*.example.com)¦mcp__*__merge¦mcp__pay__*(amount:>300, *:prod)¦!Bash(ls *)"
        "¦Bash(git push *) on branch main¦Edit(*.py) adding print(*¦Bash(make) in src/¦mcp__pay__send(amount:500)"
    )
)
