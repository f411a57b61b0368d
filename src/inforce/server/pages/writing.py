"""The one way in which a page writes: it shows the effect, writes only what was shown, and then offers to undo it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from starlette.responses import RedirectResponse, Response

from inforce.core.errors import InforceError, InvalidArgument, InvalidTransition, NotAuthorized
from inforce.core.record import Record
from inforce.core.value import digest
from inforce.features.review import edits
from inforce.features.review.effect import Effect, effect_of
from inforce.features.review.receipt import Act, CalledOff, rehearse
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork
from inforce.server.pages.common import PageRequest
from inforce.service.session import Session
from inforce.validation.records import random_id

_SIGNED_IN_ANEW = "You have signed in anew, so nothing was saved. What you typed is below; send it again."
_STEERING = ("agreed", "edit", "new_id", "start_now")


class Write(NamedTuple):
    """A write that a form asks for. `verb` is the right that it takes, and `button` says it in a person's words.

    `act` reads the form and makes the write in the session that it is given. `leads_to` gives the page that follows,
    from what `act` returned. `remarks` are shown with the effect, and `act` may add to them.
    """

    verb: str
    button: str
    act: Act
    leads_to: Callable[[object], str] | None = None
    remarks: list[str] | None = None


def agreement(verb: str, effect: Effect) -> str:
    """The value of the field `agreed`, by which a form says that this effect was shown with it."""
    return digest(f"{verb} {effect.mark}")


def _effect_for(session: Session) -> Callable[[View, UnitOfWork], Effect]:
    return lambda view, work: effect_of(session.limit_view(view, work.stamp.recorded), work)


def effect_if(visit: PageRequest, act: Act) -> Effect | None:
    """The effect of a write that is not made, or None if it has nothing to write."""
    return rehearse(visit.session, act, _effect_for(visit.session))


def run_write(
    visit: PageRequest, write: Write, show_form: Callable[[PageRequest, InforceError | None], Response]
) -> Response:
    """Makes the write if the form has agreed to just the effect that it has now, and otherwise shows that effect.

    After a refusal, or to go back from the effect, the form is shown again with what was typed.
    """
    if visit.is_stale or visit.field("edit"):
        return show_form(visit, NotAuthorized(_SIGNED_IN_ANEW) if visit.is_stale else None)
    if (id := visit.field("new_id")) and (made := _find(visit, id)):  # A second click.
        return RedirectResponse(visit.link("/record", id=id, done=made.position), 303)
    agreed, effects, positions, results = visit.field("agreed"), list[Effect](), list[int](), list[object]()

    def require_agreement(view: View, work: UnitOfWork) -> None:
        effects.append(_effect_for(visit.session)(view, work))
        if agreement(write.verb, effects[0]) != agreed:
            raise CalledOff
        positions.append(work.stamp.position)

    try:
        with visit.caller.audited(write.verb, visit.query):
            results.append(write.act(replace(visit.session, confirm_hook=require_agreement, rehearses=not agreed)))
    except CalledOff:
        return _show_effect(visit, write, effects[0], has_changed=bool(agreed and visit.field("new_id")))
    except InforceError as error:
        return show_form(visit, error)
    page = write.leads_to(results[0]) if write.leads_to else _page_of(visit, results[0])
    return RedirectResponse(f"{page}{'&' if '?' in page else '?'}done={next(iter(positions), 'already')}", 303)


def _find(visit: PageRequest, id: str) -> Record | None:
    with visit.session.reading() as view:
        entry = view.find(id[:100])
    return entry.as_record(visit.now) if entry else None


def _page_of(visit: PageRequest, result: object) -> str:
    return visit.link("/record", id=result.id) if isinstance(result, Record) else visit.link("/")


def _show_effect(visit: PageRequest, write: Write, effect: Effect, has_changed: bool) -> Response:
    """The form's `new_id` names the record to be written, so that a second click writes no second one."""
    error = InvalidTransition("Something changed while you were reading, so nothing was saved. This is the effect now.")
    dropped = (*_STEERING, "effective") if visit.field("start_now") else _STEERING
    return visit.page(
        "effect",
        error if has_changed and not visit.field("start_now") else None,
        write=write,
        effect=effect,
        typed=[(name, text) for name, text in visit.form.multi_items() if name not in dropped],
        agreed=agreement(write.verb, effect),
        new_id=random_id(),
    )


def undo(visit: PageRequest) -> Response:
    position = visit.query.get("position", "")
    if not (position.isascii() and position.isdecimal() and len(position) < 15):
        raise InvalidArgument("This address does not say what to undo.")

    def show_again(visit: PageRequest, error: InforceError | None) -> Response:
        if isinstance(error, InvalidTransition):
            error = InvalidTransition("That is undone already, or has been changed since.")
        return visit.page("problem", error) if error else RedirectResponse(visit.link("/", done=position), 303)

    return run_write(visit, Write("revert", "Undo it", lambda session: edits.undo(session, int(position))), show_again)
