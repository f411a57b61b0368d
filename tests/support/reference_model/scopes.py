"""The model's scopes. Each name has the set of all values that it stands for, and a range is counted out."""

from itertools import product

AMOUNTS = [half / 2 for half in range(15)]  # The ends of ranges are whole numbers from 1 to 6.


def as_sets(scope):
    return {name: frozenset(values_of(given)) for name, given in scope.items()}


def values_of(given):
    if isinstance(given, list):
        return given
    if ".." not in given:
        return [given]
    low, high = given.split("..")
    left_out = [float(end[1:]) for end in (low, high) if end.startswith((">", "<"))]
    least, most = float(low.lstrip(">") or "-inf"), float(high.lstrip("<") or "inf")
    return [f"{amount:g}" for amount in AMOUNTS if least <= amount <= most and amount not in left_out]


def has_circle(memberships):
    links = {(member, record.group) for record in memberships for member in record.members}
    for _ in memberships:
        links |= {(member, outer) for member, group in links for inner, outer in links if inner == group}
    return any(member == group for member, group in links)


class Groups:
    """What the memberships that are in force at one moment make of scopes. A pair is a name with one value."""

    def __init__(self, memberships):
        self.memberships = memberships

    def of(self, member):
        """Groups of the member's own name add up. In another name the latest counts, and a temporary one first."""
        own = [record for record in self.memberships if member in record.members]

        def gives_way(old, new):
            rivals = old.group[0] == new.group[0] != member[0] and not old.shares_line(new)
            return rivals and (new.temporary, new.effective, new.admitted) > (
                old.temporary,
                old.effective,
                old.admitted,
            )

        return {record.group for record in own if not any(gives_way(record, other) for other in own)}

    def cases(self, scope):
        """For each way to pick one value of every name, those pairs with all their groups."""
        for values in product(*scope.values()):
            pairs = set(zip(scope, values, strict=True))
            while more := {g for m in pairs for g in self.of(m) if g[0] == m[0] or g[0] not in scope} - pairs:
                pairs |= more
            yield pairs

    def holds(self, scope, asked):
        return all(
            any((name, value) in case for value in values)
            for case in self.cases(asked)
            for name, values in scope.items()
        )

    def narrower(self, scope, other):
        if other.items() <= scope.items() or scope.items() <= other.items():
            return len(scope) > len(other)
        return self.holds(other, scope) and not self.holds(scope, other)

    def names(self, scope, name):
        return all(name in dict(case) for case in self.cases(scope))

    def rules_out(self, scope, asked):
        """Whether one of its names has nothing that is asked about, nor a member of that."""
        reached = set().union(*self.cases(asked))
        wider = {group for member in reached for group in self.of(member) if group[0] == member[0]}
        innermost = reached - wider | {(name, value) for name in asked for value in asked[name]}
        for name, values in scope.items():
            own = {pair for case in self.cases({name: values}) for pair in case if pair[0] == name}
            if name in dict(reached) and not (own & innermost or any((name, value) in reached for value in values)):
                return True
        return False
