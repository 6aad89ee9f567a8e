import pytest

from engine.errors import Question
from engine.text.choice_options import split_options


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("-2, 0, 2", ["-2", "0", "2"]),
        ("A, A-, B", ["A", "A-", "B"]),
        ("pêcher, pécher", ["pêcher", "pécher"]),
        ("1,5 km, 3 km", ["1,5 km", "3 km"]),
        ("1,000,000 gp, 5 gp", ["1,000,000 gp", "5 gp"]),
        ("1,2,3", ["1", "2", "3"]),
        ("Oui,Non,", ["Oui", "Non"]),
        ('"Oui, chef", Non', ["Oui, chef", "Non"]),
        ("Dire « oui, chef », « Non »", ["Dire « oui, chef »", "« Non »"]),
        ("Fuir (vite, loin), Rester", ["Fuir (vite, loin)", "Rester"]),
        ("Oui, bien sûr ; Non", ["Oui, bien sûr", "Non"]),
        ("Oui, bien sûr\nNon | Oui, bien sûr", ["Oui, bien sûr", "Non"]),
        ("", []),
    ],
)
def test_options_stay_as_typed(typed, options):
    assert split_options(typed) == options


def test_a_comma_that_may_be_a_decimal_one_is_asked_about():
    with pytest.raises(Question) as asked:
        split_options('1,5 km,3 km,"loin, très loin"')
    assert [split_options(answer.options["options"]) for answer in asked.value.answers] == [
        ["1,5 km", "3 km", "loin, très loin"],
        ["1", "5 km", "3 km", "loin, très loin"],
    ]
