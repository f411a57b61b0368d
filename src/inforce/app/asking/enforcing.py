"""Constraints bind a reader who may not see them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs

from inforce.app.asking.constraints import Bar
from inforce.app.asking.inquiry import Inquiry
from inforce.core.sight import withheld


@contextmanager
def seeing_all_constraints(inquiry: Inquiry) -> Iterator[Inquiry]:
    """Those that the reader does not see must be `withheld` before they are shown."""
    view = inquiry.judge.view
    if view.sight is None or view.sight.reader.keys is None:
        yield inquiry
        return
    wider = view.seeing(structs.replace(view.sight, all_constraints=True))
    with inquiry.finder.looking_at(wider):
        yield replace(inquiry, judge=structs.replace(inquiry.judge, view=wider), _wordings={})


def enforced(
    inquiry: Inquiry, find: Callable[[Inquiry], Iterable[Bar]], gates: bool = True, keyless_gates: bool = False
) -> list[Bar]:
    """What `find` gives when it sees the constraints on all keys, and those without one.

    Of the hidden ones that only doubt a fact, `gates` keeps all, and `keyless_gates` those without a key.
    """
    view = inquiry.judge.view
    if view.sight is None or view.sight.reader.keys is None:
        return list(find(inquiry))
    with seeing_all_constraints(inquiry) as wider:
        bars = list(find(wider))
    shown = [bar for bar in bars if view.sight.sees(bar.entry)]
    hidden = [
        bar for bar in bars if bar not in shown and (gates or not bar.gates or (keyless_gates and not bar.entry.key))
    ]
    return shown + [bar._replace(entry=withheld(bar.entry), fit=bar.fit._replace(why="it applies")) for bar in hidden]
