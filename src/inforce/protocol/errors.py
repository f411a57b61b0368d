"""Errors as `application/problem+json` (RFC 9457), and back."""

from msgspec import Struct

from inforce.core import errors
from inforce.core.errors import Fault, InforceError
from inforce.core.results import Diff, NotReproduced, Preview, StaleProposal
from inforce.core.ruling import Ruling

MEDIA_TYPE = "application/problem+json"
_CONFLICTS = (
    errors.IdTaken,
    errors.InvalidTransition,
    StaleProposal,
    errors.Overlap,
    errors.TooManyRemovals,
    NotReproduced,
)
_STATUSES: dict[type[InforceError], int] = {
    errors.NotAuthorized: 403,
    errors.NotFound: 404,
    **dict.fromkeys(_CONFLICTS, 409),
    **dict.fromkeys((errors.StorageError, errors.ModelError), 503),
}
_BY_TITLE = {kind.__name__: kind for kind in InforceError.__subclasses__()}
_BY_STATUS = {401: errors.NotAuthorized, 413: errors.InvalidArgument}


class Problem(Struct, omit_defaults=True):
    """The body of an error reply, whose `title` is the name of the error.

    With the status 428, the client accepts `preview` by repeating the request with `confirm` in the confirmation
    header.
    """

    type: str
    title: str
    status: int
    detail: str
    faults: tuple[Fault, ...] = ()
    diff: Diff | None = None
    ruling: Ruling | None = None
    preview: Preview | None = None
    confirm: str | None = None

    @classmethod
    def named(cls, title: str, status: int, detail: str) -> "Problem":
        return cls(f"urn:inforce:problem:{title}", title, status, detail)

    @classmethod
    def of(cls, error: InforceError) -> "Problem":
        problem = cls.named(type(error).__name__, _STATUSES.get(type(error), 422), str(error))
        problem.faults = error.faults
        problem.diff, problem.ruling = getattr(error, "diff", None), getattr(error, "ruling", None)
        return problem

    def as_error(self) -> InforceError:
        error = (_BY_TITLE.get(self.title) or _BY_STATUS.get(self.status, errors.StorageError))(self.detail)
        details = {"faults": self.faults, "diff": self.diff, "ruling": self.ruling}
        vars(error).update({name: part for name, part in details.items() if part not in (None, ())})
        return error
