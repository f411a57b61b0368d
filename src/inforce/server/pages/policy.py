"""The page of the policy: its sentences, its versions, and what the last change did to the answers."""

from collections.abc import Sequence

from starlette.responses import Response

from inforce.core.results import PolicyVersion
from inforce.features.replay.policy_change import ChangedAnswers, changed_answers
from inforce.server.pages.common import PageRequest, redirect
from inforce.server.pages.policy_words import sections, sentence_changes
from inforce.service.background import BackgroundWork, Job
from inforce.validation.policy import as_toml, read_policy

_MAX_VERSIONS = 20


class PolicyPage:
    def __init__(self, background: BackgroundWork) -> None:
        self._background = background

    def page(self, visit: PageRequest) -> Response:
        versions = visit.memory.policy.versions()[-_MAX_VERSIONS - 1 :]
        policies = [read_policy(version.settings) for version in versions]
        changes = [[], *map(sentence_changes, policies, policies[1:])]
        return visit.page(
            "policy",
            sections=sections(policies[-1]),
            history=list(zip(versions, changes, strict=True))[-_MAX_VERSIONS:][::-1],
            toml=as_toml(versions[-1]).partition("\n")[2],
            job=self._comparison(visit, versions, anew=False),
        )

    def retry(self, visit: PageRequest) -> Response:
        self._comparison(visit, visit.memory.policy.versions(), anew=True)
        return redirect("/policy")

    def _comparison(
        self, visit: PageRequest, versions: Sequence[PolicyVersion], anew: bool
    ) -> Job[ChangedAnswers] | None:
        if len(versions) < 2:
            return None
        session, (before, last) = visit.session, versions[-2:]

        def compare() -> ChangedAnswers:
            return changed_answers(session, last, read_policy(before.settings), read_policy(last.settings))

        return self._background.job(session, "policy", compare, last.version, anew)
