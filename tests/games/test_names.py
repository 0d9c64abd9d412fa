"""Tests how the players' names are cleaned and compared."""

import pytest

from companion import MalformedError, new_game

BLANKS = "\u3164\u2800\uffa0\u115f\u1160\u200b\u2060\ufe0f\u034f\u00ad\u3000\U000e0101\U0001d159"


def names(*typed):
    return [player["name"] for player in new_game("tough_luck", typed).state["players"]]


@pytest.mark.parametrize("blank", [*BLANKS, BLANKS, "\u2800 \u3164"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused(blank):
    with pytest.raises(MalformedError, match="can be seen"):
        names("Ann", blank)


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_blank_does_not_make_a_name_another(blank):
    with pytest.raises(MalformedError, match="Two players"):
        names("Ann Lee", f"ann {blank}Lee{blank}")


def test_blanks_are_trimmed_like_spaces():
    assert names("\u3164 Ann\u2800", "Bo\u3164\u3164") == ["Ann", "Bo"]


def test_names_in_any_script_stay_as_they_were_typed():
    typed = ["민준", "⠁⠝⠝", "❤\ufe0f", "👩\u200d🚀", "علی\u200cقلی", "अनु", "葛\U000e0100城"]
    assert names(*typed) == typed
