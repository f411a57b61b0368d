"""Labelled pairs from the questions on the tuning folders, which name the entry that answers and not its passage."""

import yaml

from benchmarks.common.paths import CASES
from benchmarks.training.fine_tuning import log_odds_of
from benchmarks.training.judge_pairs import Labelled, vector
from inforce import Memory
from inforce.matching.answer import answer_pair
from inforce.service.session import scratch_session, system_clock
from inforce.text.passages import label_of, outline_in, passages_of

TRAINED_ON = ("adr-mobile", "adr-platform", "adr-webapp", "memory-game", "notes-studio")  # The rest is for development.
_MISSES, _LIKELIEST = 3, 3
_SIMILARITY_WEIGHT = 5  # In log-odds, where the encoder picks the passage that answers.


def folder_pairs(encoder):
    """For each question, the nearest passages of the wrong entries, and the likeliest passage of the right one."""
    pairs = []
    for folder in (CASES / "folders/tuning" / name for name in TRAINED_ON):
        passages = list(_passages_in(folder))
        for step in yaml.safe_load(folder.with_suffix(".yaml").read_bytes())[0]["steps"]:
            if "ask" not in step or "abstention" in (expect := step["expect"]):
                continue
            question, right, wrong = step["ask"]["question"], {}, {}
            for entry, passage in passages:
                pair = answer_pair(question, passage, "" if _has_a_title(entry) else label_of(entry))
                similarity = float(vector(passage) @ vector(question))
                if "from" not in expect or str(expect["from"]) not in entry.evidence.ref:
                    wrong[Labelled(pair, False)] = similarity
                elif expect.get("mentions", "").lower() in passage.lower():
                    right[Labelled(pair, True)] = similarity
            pairs += sorted(wrong, key=wrong.get, reverse=True)[: _MISSES - bool(right)]
            if likely := log_odds_of(encoder, sorted(right, key=right.get, reverse=True)[:_LIKELIEST]):
                pairs.append(max(likely, key=lambda one: likely[one] + _SIMILARITY_WEIGHT * right[one]))
    return pairs


def _passages_in(folder):
    """Those of the claims in force, without the titles."""
    with scratch_session(CASES.parent, "owner", system_clock, None) as session:
        Memory(session).sync(folder)
        with session.ledger.reading() as view:
            claims = [entry for entry in view.everything() if entry.is_claim and entry.live and not entry.ends]
    for entry in sorted(claims, key=lambda entry: entry.evidence.ref):
        yield from ((entry, passage) for passage in passages_of(entry)[_has_a_title(entry) :])


def _has_a_title(entry):
    return bool((outline := outline_in(entry)) and outline.title)
