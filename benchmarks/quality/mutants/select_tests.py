"""Orders the tests to try on a mutant, the likeliest to catch it for their cost first. The weights only save time."""

import re
from collections import Counter, defaultdict
from math import sqrt

ANY_MODULE = "*"


class Chooser:
    def __init__(self, traces, source_of):
        self.costs = {test: trace["cost"] for test, trace in traces.items()}
        self._running, self._saying = defaultdict(list), defaultdict(list)
        for test, trace in traces.items():
            for line in set(trace["lines"]):
                self._running[line].append(test)
            for word in _words(source_of(test)):
                self._saying[word].append(test)
        # A test is about a module as far as it runs lines there that few others do.
        self._bearing = defaultdict(Counter)
        for line, tests in self._running.items():
            for test in tests:
                self._bearing[line.split()[0]][test] += 1 / len(tests)
                self._bearing[ANY_MODULE][test] += 0.1 / len(tests)
        self._catches = defaultdict(Counter)

    def learn(self, mutant, test):
        """A test that caught one mutant is likely to catch its neighbours."""
        for place in _places(mutant):
            self._catches[place][test] += 1

    def tests_for(self, mutant):
        """With their costs. A line that holds only a constant is in no trace, so the nearest one stands for it."""
        lines = mutant.lines_by_nearness
        tests = next((self._running[line] for line in lines if line in self._running), [])
        signs = self._bearing[mutant.module] + self._bearing[ANY_MODULE]
        for place, weight in _places(mutant).items():
            signs.update({test: weight * sqrt(count) for test, count in self._catches[place].items()})
        for word in _words(lines[0]) & self._saying.keys():
            signs.update(dict.fromkeys(self._saying[word], 5 / len(self._saying[word]) ** 0.7))
        promise = {test: signs[test] / self.costs[test] for test in tests}
        # The cases of one test are much alike, so each counts for less than the one before.
        cases = Counter()
        for test in sorted(promise, key=promise.get, reverse=True):
            cases[family := test.partition("[")[0]] += 1
            promise[test] /= sqrt(cases[family])
        return {test: self.costs[test] for test in sorted(promise, key=promise.get, reverse=True)}


def _places(mutant):
    function = (mutant.module, mutant.function)
    return {mutant.id: 1000, mutant.lines_by_nearness[0]: 10, function: 2, mutant.module: 0.5, ANY_MODULE: 0.1}


def _words(code):
    return {word[:6] for word in re.findall("[a-z]{4,}", code.lower())}
