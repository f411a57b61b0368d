"""Fits the weights by which a command resembles a constraint, and puts them into `weights.toml` beside the others."""

import tomllib
from pathlib import Path

from fit import WEIGHTS, Example, fit, write
from hook import CASES, event_of

from inforce.agents.hook import acts_of
from inforce.matching.shell.effects import steps_in
from inforce.matching.shell.match import signs_of
from inforce.validation.yaml_json import read_document


def examples():
    for number, project in enumerate(read_document(CASES / "tuning.yaml")):
        forbidden = [(one["call"], one["breaks"]) for one in project["forbidden"]]
        for call, breaks in [*((call, None) for call in project["everyday"]), *forbidden]:
            event = event_of(call)
            lines = acts_of(event.tool_name, event.tool_input, Path(event.cwd))[:1]
            steps = [step for line in lines for step in steps_in(line.removeprefix("$ "))]
            for text in [project["constraints"][breaks]] if breaks else project["constraints"].values():
                found = [signs for step in steps if (signs := signs_of(text, step))]
                # A label is for the whole line, so of its steps the nearest stands for it.
                found.sort(key=lambda signs: -(signs["words"] + 3 * (signs["its_path"] + signs["its_command"])))
                yield from (Example(signs, bool(breaks), number, text) for signs in found[: 1 if breaks else None])


if __name__ == "__main__":
    write(tomllib.loads(WEIGHTS.read_text()) | {"command": fit("command", list(examples()), False)})
