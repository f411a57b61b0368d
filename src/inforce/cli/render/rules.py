"""Draws the list of rules, each as enforced or as advice."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.render.common import count_text, label_grid, plain_text
from inforce.core.enums import Action
from inforce.core.record import personal_label
from inforce.core.scope import scope_text
from inforce.features.rules.results import Rule

_LABELS = {
    Action.BLOCK: ("denies", "red"),
    Action.VERIFY_FIRST: ("asks", "yellow"),
    Action.WARN: ("warns", "yellow"),
    Action.ANSWER: ("advice", "dim"),
}
_MAX_RULE_CHARACTERS = 300


def show_rules(rules: Sequence[Rule]) -> RenderableType:
    enforced = sum(rule.enforced for rule in rules)
    summary = f"{count_text(len(rules), 'rule')}: {enforced} enforced, {len(rules) - enforced} advice."
    ordered = sorted(rules, key=lambda rule: not rule.enforced)
    return Group(*(part for rule in ordered for part in _show_rule(rule)), Text(summary, "bold"))


def _show_rule(rule: Rule) -> Iterator[RenderableType]:
    record, (label, style) = rule.record, _LABELS[rule.action]
    words = plain_text(record.text or record.key or "", most=_MAX_RULE_CHARACTERS)
    yield Text.assemble(
        ("enforced" if rule.enforced else label, f"bold {style}"),
        "  ",
        (personal_label(record).replace(" ", "  "), "cyan"),
        words,
    )
    rows = [("except", line[1:]) if line.startswith("!") else (label, line) for line in rule.patterns]
    rows += [("because", rule.reason)] if rule.reason else []
    rows += [("only for", scope_text(record.scope))] if record.scope else []
    rows += [("proposal", id) for id in rule.pending]
    yield label_grid((name, plain_text(cell)) for name, cell in [*rows, ("id", record.id)])
