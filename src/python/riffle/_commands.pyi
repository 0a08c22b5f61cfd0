# Written by: python -m riffle._stubs > src/python/riffle/_commands.pyi
from typing import Any

from numpy.typing import NDArray

from riffle._logs import Log
from riffle._results import Result
from riffle._values import Value, Values

__all__ = ["recommend", "table", "distance", "cutoff", "odds", "position", "probability",
           "distribution", "eulerian", "chain", "simulate", "check", "read", "fit", "list"]


def recommend(*deck: Values, threshold: Values | None = None, routine: Values | None = None,
        step_ups: bool = False, start: Values | None = None, deal: Values | None = None,
        dealing: Values | None = None, measure: Values | None = None, digits: Values | None = None,
        significant: Values | None = None, fraction: bool = False, effort: Values | None = None,
        confidence: Values | None = None, samples: Values | None = None, seed: Values | None = None,
        explain: bool = False, threads: Values | None = None) -> Result:
    """How many shuffles?"""


def table(*deck: Values, shuffles: Values | None = None, routine: Values | None = None,
        threshold: Values | None = None, no_dash: bool = False, start: Values | None = None,
        deal: Values | None = None, dealing: Values | None = None, measure: Values | None = None,
        digits: Values | None = None, significant: Values | None = None, fraction: bool = False,
        effort: Values | None = None, confidence: Values | None = None,
        samples: Values | None = None, seed: Values | None = None, explain: bool = False,
        threads: Values | None = None) -> Result:
    """Distances by deck and number of shuffles."""


def distance(deck: Value, /, *, shuffles: Values | None = None, routine: Values | None = None,
        start: Values | None = None, deal: Values | None = None, dealing: Values | None = None,
        measure: Values | None = None, digits: Values | None = None,
        significant: Values | None = None, fraction: bool = False, effort: Values | None = None,
        confidence: Values | None = None, samples: Values | None = None, seed: Values | None = None,
        explain: bool = False, threads: Values | None = None) -> Result:
    """How far from random is a deck after k shuffles?"""


def cutoff(*deck: Values, digits: Values | None = None, significant: Values | None = None,
        explain: bool = False, threads: Values | None = None) -> Result:
    """The riffle's distance near its cutoff, beside the limit curve."""


def odds(deck: Value, question: Value | None = None, /, *, shuffles: Values | None = None,
        routine: Values | None = None, kind: Values | None = None, start: Values | None = None,
        deal: Values | None = None, dealing: Values | None = None, effort: Values | None = None,
        confidence: Values | None = None, seed: Values | None = None, digits: Values | None = None,
        significant: Values | None = None, fraction: bool = False, explain: bool = False,
        threads: Values | None = None) -> Result:
    """What does the shuffle do to my game?"""


def position(deck: Value, /, *, card: Values | None = None, shuffles: Values | None = None,
        routine: Values | None = None, start: Values | None = None, deal: Values | None = None,
        dealing: Values | None = None, digits: Values | None = None,
        significant: Values | None = None, fraction: bool = False, explain: bool = False,
        threads: Values | None = None) -> Result:
    """Where does one card go?"""


def probability(*order: Values, shuffles: Values | None = None, routine: Values | None = None,
        digits: Values | None = None, significant: Values | None = None, fraction: bool = False,
        explain: bool = False, threads: Values | None = None) -> Result:
    """What is the chance of one particular order?"""


def distribution(deck: Value, /, *, shuffles: Values | None = None, routine: Values | None = None,
        digits: Values | None = None, significant: Values | None = None, fraction: bool = False,
        explain: bool = False, threads: Values | None = None) -> Result:
    """The law of a riffled deck, and its distance term by term."""


def eulerian(deck: Value, /, *, explain: bool = False, threads: Values | None = None) -> Result:
    """How many orders have r rising sequences?"""


def chain(deck: Value, /, *, shuffles: Values | None = None, routine: Values | None = None,
        digits: Values | None = None, significant: Values | None = None, fraction: bool = False,
        explain: bool = False, threads: Values | None = None) -> Result:
    """The Markov chain on rising sequences."""


def simulate(deck: Value, /, *, shuffles: Values | None = None, routine: Values | None = None,
        samples: Values | None = None, seed: Values | None = None, start: Values | None = None,
        deal: Values | None = None, dealing: Values | None = None, chained: bool = False,
        replace: bool = False, names: bool = False, threads: Values | None = None) -> NDArray[Any]:
    """Shuffle decks, and print them."""


def check(log: Log, /, *, against: Values | None = None, alpha: Values | None = None,
        seed: Values | None = None, all_tests: bool = False, explain: bool = False,
        start: Values | None = None, bottom_first: bool = False, inverse: bool = False,
        chained: bool = False, deck: Values | None = None, unordered: bool = False,
        tally: bool = False, replace: bool = False, lines: Values | None = None,
        layout: Values | None = None, notation: Values | None = None,
        separator: Values | None = None, field: Values | None = None, header: bool = False,
        no_header: bool = False, labels: Values | None = None, count_from: Values | None = None,
        skip: Values | None = None, encoding: Values | None = None,
        threads: Values | None = None) -> Result:
    """Is a shuffler what it claims to be? Test a log of its decks."""


def read(log: Log, /, *, start: Values | None = None, bottom_first: bool = False,
        inverse: bool = False, chained: bool = False, deck: Values | None = None,
        unordered: bool = False, tally: bool = False, replace: bool = False,
        lines: Values | None = None, layout: Values | None = None, notation: Values | None = None,
        separator: Values | None = None, field: Values | None = None, header: bool = False,
        no_header: bool = False, labels: Values | None = None, count_from: Values | None = None,
        skip: Values | None = None, encoding: Values | None = None,
        threads: Values | None = None) -> NDArray[Any]:
    """Show the decks in a log, as check and fit understand them."""


def fit(log: Log, /, *, skip_slips: bool = False, for_: Values | None = None,
        shuffles: Values | None = None, threshold: Values | None = None,
        samples: Values | None = None, seed: Values | None = None, explain: bool = False,
        effort: Values | None = None, confidence: Values | None = None, start: Values | None = None,
        bottom_first: bool = False, inverse: bool = False, chained: bool = False,
        deck: Values | None = None, unordered: bool = False, tally: bool = False,
        replace: bool = False, lines: Values | None = None, layout: Values | None = None,
        notation: Values | None = None, separator: Values | None = None,
        field: Values | None = None, header: bool = False, no_header: bool = False,
        labels: Values | None = None, count_from: Values | None = None, skip: Values | None = None,
        encoding: Values | None = None, threads: Values | None = None) -> Result:
    """How many riffles do my own hands need?"""


def list(topic: Value, /, *, threads: Values | None = None) -> Result:
    """The deck presets, shuffle steps, measures or questions."""
