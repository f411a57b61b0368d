"""Fits the weights by which a command resembles a constraint, and puts them into `weights.toml` beside the others.

Run: uv run python -m benchmarks.training.fit_commands
"""

from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.hook_cases import event_of, labelled_calls, read_projects
from benchmarks.training.regression import Example, fit, save_weights
from inforce.agents.hook import describe_tool_call
from inforce.matching.shell.effects import parse_steps
from inforce.matching.shell.match import command_features


def examples():
    for number, project in enumerate(read_projects("tuning")):
        for call, breaks in labelled_calls(project):
            event = event_of(call)
            lines = describe_tool_call(event.tool_name, event.tool_input, Path(event.cwd))[:1]
            steps = [step for line in lines for step in parse_steps(line.removeprefix("$ "))]
            for text in [project["constraints"][breaks]] if breaks else project["constraints"].values():
                found = [signs for step in steps if (signs := command_features(text, step))]
                # A label is for the whole line, so of its steps the nearest stands for it.
                found.sort(key=lambda signs: -(signs["words"] + 3 * (signs["its_path"] + signs["its_command"])))
                yield from (Example(signs, bool(breaks), number, text) for signs in found[: 1 if breaks else None])


if __name__ == "__main__":
    script_parser(__doc__).parse_args()
    save_weights({"command": fit("command", list(examples()), False)})
