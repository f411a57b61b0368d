"""TODO"""

from inforce.app.arguments import scope_argument
from inforce.app.blocking import Blocks
from inforce.app.query import judging
from inforce.app.session import Session
from inforce.core.brief import brief_of
from inforce.core.question import Question
from inforce.core.scope import where_of


def brief(session: Session, budget: int | None, scope: object) -> str:
    with judging(session) as judge:
        where = scope_argument(scope, judge.vantage.policy)
        question = Question.about(None, where, judge.vantage.now, None, judge.vantage)
        now, entries = judge.vantage.now, judge.view.naming(where_of(where)).briefed()
        if any(entry.source_type == "correction" for entry in entries):
            from inforce.app.asking.corrections import as_shown  # A keyed `get` reads no words.

            entries = list(map(as_shown, entries))
        blocks = Blocks(judge, session.meaning)
        blocks.expect(entry.as_record(now) for entry in entries)
        return brief_of(
            entries,
            question,
            budget,
            rule=lambda entry: judge.rule_on(entry.key or "", where | entry.scope),
            redact=lambda entry: blocks.redacted(entry.as_record(now), where),
        )
