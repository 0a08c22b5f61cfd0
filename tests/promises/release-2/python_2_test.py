"""A program written against the Python package of release 2. It must go on passing as it stands.

tests/python/run.sh runs it against the installed package.
"""

import inspect
import io
import json
import keyword
import logging
import random
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import pytest

import riffle

HERE = Path(__file__).parent
FIRST_RELEASE = HERE.with_name("release-1")


def test_every_promised_flag_is_a_keyword() -> None:
    for release in (FIRST_RELEASE, HERE):
        promised = json.loads((release / "commands.json").read_text(encoding="utf-8"))["flags"]
        promised.pop("help", None)
        for command, flags in promised.items():
            names = {flag[2:].replace("-", "_") for flag in flags if flag.startswith("--")}
            keywords = {name + "_" * keyword.iskeyword(name)
                        for name in names - {"format", "output", "help"}}
            assert keywords <= inspect.signature(getattr(riffle, command)).parameters.keys()


def test_every_command_is_a_function() -> None:
    assert riffle.recommend("commander").shuffles == 8
    assert riffle.distance(52, shuffles=7).value == Decimal("0.334061")
    assert riffle.table(52, shuffles=7).value == Decimal("0.334")
    assert riffle.cutoff(52)[0].offset == Decimal("-4.551")
    assert riffle.odds("24+36", "hand", deal=7, shuffles=3).or_fewer[1].value == Decimal("0.086198")
    assert riffle.odds(4, shuffles=1)[0].question == "neighbours"
    assert riffle.position(4, card=1, shuffles=1, fraction=True)[0].fraction == Fraction(9, 16)
    assert riffle.probability([1, 4, 2, 5, 3, 6], shuffles=1).value == Decimal("0.015625")
    assert riffle.distribution(3, shuffles=1)[1].count == 4
    assert [row.count for row in riffle.eulerian(4)] == [1, 11, 11, 1]
    assert riffle.chain(3, fraction=True).eigenvalues[2].fraction == Fraction(1, 4)
    assert riffle.simulate(4, routine="faro-out").tolist() == [[1, 3, 2, 4]]
    assert riffle.check(HERE / "counter.txt").diagnosis[0].fault == "sattolo"
    assert riffle.read(HERE / "server.log", lines="DECK").tolist() == [[3, 1, 4, 2], [2, 4, 1, 3]]
    assert riffle.fit(FIRST_RELEASE / "drops.txt", for_=6, samples=0).for_cards == 6
    assert "commander" in [row.name for row in riffle.list("decks")]
    assert riffle.__version__.count(".") == 2


def test_values_keep_their_types() -> None:
    result = riffle.recommend(3, threshold=Fraction(1, 3), fraction=True, measure=None)
    fields = (result.deck, result.shuffles, result.value, result.fraction, result.never,
              result.seed, result.standards)
    assert tuple(map(type, fields)) == (str, int, Decimal, Fraction, bool, type(None), list)
    assert (result.shuffles, result.fraction) == (1, Fraction(1, 3))
    for threshold in (0.01, Decimal("0.01"), "1%"):
        assert riffle.recommend(52, threshold=threshold).shuffles == 13
    assert riffle.distance(HERE / "arena.txt", shuffles=2).cards == 6


def test_a_result_is_a_sequence_of_records() -> None:
    table = riffle.table([52, 62], shuffles=range(7, 9))
    assert isinstance(table, riffle.Result) and isinstance(table[0], riffle.Record)
    assert len(table) == 4 and table[-1].cards == 62 and len(table[1:]) == 3
    assert vars(table[0])["value"] == Decimal("0.334")
    assert table.messages == []
    assert "0.334" in str(table) and "0.334" in table.format()
    assert "tabular" in table.format("latex") and "<table" in table._repr_html_()
    assert table.to_pandas()["value"][0] == Decimal("0.334")
    assert table.to_pandas(floats=True)["value"][0] == 0.334
    assert len(riffle.table(5, shuffles=1, routine=["cut", "cut, riffle"])) == 2


def test_decks_go_out_as_arrays_and_come_in_many_forms(caplog: pytest.LogCaptureFixture) -> None:
    decks = riffle.simulate(13, shuffles=1, samples=2, seed=1)
    assert isinstance(decks, numpy.ndarray) and decks.shape == (2, 13)
    assert decks[0].tolist() == [1, 2, 3, 4, 11, 5, 6, 12, 13, 7, 8, 9, 10]
    assert riffle.simulate(52, shuffles=0, deal=2, names=True).tolist() == [["AC", "2C"]]
    lines = [" ".join(map(str, deck)) for deck in decks]
    for log in (decks, decks - 1, decks.tolist(), pandas.DataFrame(decks), lines,
                io.StringIO("\n".join(lines))):
        assert riffle.read(log).tolist() == decks.tolist()
    verdict = riffle.check(decks, against="riffle")
    assert verdict and verdict.verdict == "consistent"
    with caplog.at_level(logging.INFO, logger="riffle"):
        riffle.read(decks)
    assert caplog.records[-1].name == "riffle"


def test_a_function_is_checked() -> None:
    fair = riffle.check_shuffle(random.Random(1).shuffle, cards=6, decks=300, alpha=1e-6)
    assert fair.consistent is True and (fair.cards, fair.decks) == (6, 300)
    lazy = riffle.check_shuffle(sorted, 6, 100, against="riffle*3", seed=1, threads=1)
    assert not lazy and lazy.consistent is False and isinstance(lazy.summary, str)


def test_errors() -> None:
    assert issubclass(riffle.InvalidInput, riffle.Error)
    assert issubclass(riffle.InvalidInput, ValueError)
    assert issubclass(riffle.LimitExceeded, riffle.Error)
    with pytest.raises(riffle.InvalidInput):
        riffle.distance(0, shuffles=1)
    with pytest.raises(riffle.LimitExceeded):
        riffle.eulerian(10**8)
    with pytest.raises(TypeError):
        riffle.distance(52, shufles=7)  # type: ignore[call-arg]
