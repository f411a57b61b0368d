"""The folders of the repository that benchmarks read and write."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "benchmarks/cases"
