"""Plants contradictions in copies of some folders, and counts those that `doctor` finds.

Run: uv run python -m benchmarks.quality.doctor [FOLDERS CASES]

It also prints the contradictions that `doctor` reports in the unchanged folders, for a person to read.
"""

import shutil
import tempfile
from pathlib import Path

import yaml

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import CASES
from inforce.features.doctor.run_checks import examine
from inforce.sources.table import Layout

PLANTED = "CONVENTIONS.md"


def contradictions_in(folder):
    findings = examine(folder, Layout(), None, "2026-06-01", ()).findings
    return [[finding, *finding.others] for finding in findings if finding.kind in ("contradiction", "summary")]


def main(folders, cases):
    found = planted = unplanted = 0
    for name, sentences in yaml.safe_load(cases.read_bytes()).items():
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(folders / name, Path(scratch, name), copy_function=shutil.copyfile)
            copy.chmod(0o700)
            for places in contradictions_in(copy):
                unplanted += 1
                print(f"{name}, unchanged:", " <> ".join(place.text for place in places))
            (copy / PLANTED).write_text("".join(f"- {sentence}\n" for sentence in sentences))
            lines = {at.line for places in contradictions_in(copy) for at in places if at.file.endswith(PLANTED)}
        found, planted = found + len(lines), planted + len(sentences)
        for line, sentence in enumerate(sentences, 1):
            if line not in lines:
                print(f"{name}, missed: {sentence}")
    print(f"{found} of {planted} planted contradictions are found, and {unplanted} in the unchanged folders.")


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("folders", nargs="?", type=Path, default=CASES / "folders/tuning", help="holds the folders")
    parser.add_argument("cases", nargs="?", type=Path, default=CASES / "doctor/tuning.yaml", help="what to plant")
    main(**vars(parser.parse_args()))
