"""Tests the routes that list, export and correct past games."""

import csv
import io
import time

import pytest

from companion.server.codes import AccessCode
from tests.storage.folders import finish_games
from tests.storage.tamper import ruin


def results(client):
    text = client.get("/api/export.csv").data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC))


def wins(client):
    return {p["name"]: (p["wins"], p["games"]) for p in client.get("/api/wins").json["players"]}


def test_the_results_have_numbers_to_sum_beside_the_old_columns(table, guest):
    table.start(hands=1)
    table.roll_sevens(2)
    table.act("leave", player=2)
    table.act("win_hand", player=0)
    table.start(2, hands=1, money=False)
    table.roll(7)
    table.act("win_hand", player=1)
    table.start(2, "tough_luck", referee=True)
    table.act("play", card=5, count=2)
    table.act("declare_winner", player=0)
    table.start(2, "tough_luck")
    rows = sorted(results(guest), key=lambda row: row["game"])
    assert ",".join(rows[0]).startswith("game,kind,started,phase,seat,player,score,won,")
    columns = ("score", "won", "cents", "hands", "cards", "went_home")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("131¢", 1, 131, "", "", 0),
        ("122¢", 0, 122, "", "", 0),
        ("122¢", 0, 122, "", "", 1),
        ("0 hands", 0, "", 0, "", 0),
        ("1 hand", 0, "", 1, "", 0),
        ("", 1, "", "", 0, 0),
        ("27 left", 0, "", "", 27, 0),
        ("", 0, "", "", "", 0),
        ("", 0, "", "", "", 0),
    ]


@pytest.mark.parametrize("kind", ["pacardy", "tough_luck"])
def test_a_game_stopped_before_anything_was_won_counts_for_nobody(table, guest, kind):
    table.start(2, kind)
    table.act("end_game")
    assert wins(guest) == {"Red": (0, 0), "Green": (0, 0)}
    assert [row["won"] for row in results(guest)] == [0, 0]


def test_a_latecomer_and_someone_who_came_back_are_shown_as_such(table, guest):
    table.start(hands=3, bank=True, stake=50)
    table.roll(7)
    table.act("join", name="Late")
    table.act("leave", player=1)
    table.act("win_hand", player=0)
    table.roll(7)
    table.act("leave", player=2)
    table.act("win_hand", player=3)
    assert [row["went_home"] for row in results(guest)] == [0, 1, 1, 0]
    table.act("rejoin", player=1)
    table.roll(7, 7)
    table.act("win_hand", player=3)
    columns = ("player", "cents", "won", "went_home", "came_late")
    assert [tuple(row[column] for column in columns) for row in results(guest)] == [
        ("Red", 48, 0, 0, 0),
        ("Green", 46, 0, 0, 0),
        ("Blue", 48, 0, 1, 0),
        ("Late", 58, 1, 0, 1),
    ]
    assert wins(guest) == {"Late": (1, 1), "Red": (0, 1), "Green": (0, 1), "Blue": (0, 1)}
    (game,) = guest.get("/api/export.json").json["games"]
    assert (game["went_home"], game["came_late"], game["winners"]) == ([2], [3], [3])
    assert {"joined", "left", "came back"} <= {point["what"] for point in game["story"]["money"]}


@pytest.mark.parametrize("ending", ["played out", "stopped", "stopped in its first hand"])
def test_a_tally_only_game_is_won_by_whoever_had_the_most_money(table, guest, ending):
    table.start(2, money=False, hands=1 if ending == "played out" else 3)
    table.roll(7)
    if ending != "stopped in its first hand":
        table.act("win_hand", player=0)
    if ending != "played out":
        table.act("end_game")
    table.act("declare_winner", player=1)
    assert wins(guest) == {"Red": (0, 1), "Green": (1, 1)}
    assert [row["won"] for row in results(guest)] == [0, 1]


def test_a_corrected_roll_is_exported_with_what_was_read(table, guest):
    table.start()
    table.act("start_hand")
    table.sensor(3, 3)
    table.sensor(1, 2)
    table.act("correct", roll_id=1, dice=[3, 4])
    assert guest.get("/api/games/1/rolls.csv").data.decode("utf-8-sig").splitlines()[1:] == [
        '1,1,3,4,7,"camera",3,3',
        '2,1,1,2,3,"camera","",""',
    ]
    table.start()
    table.restart()
    game = table.real.history.game(1)
    assert [roll["read_as"] for roll in game["rolls"]] == [(3, 3), None]
    assert game["record"] == {"read": 2, "asked": 0, "corrected": 1, "added": 0}


def test_a_game_of_which_only_the_result_is_left_is_exported_as_damaged(table, guest):
    finish_games(table, 2)
    ruin(table.folder, game=1)
    assert [game["game"] is None for game in guest.get("/api/export.json").json["games"]] == [
        False,
        True,
    ]
    assert [(row["won"], row["damaged"]) for row in results(guest)[3:]] == [(0, 1), (1, 1), (0, 1)]
    assert guest.get("/api/games/1/rolls.csv").data.count(b"\n") == 1


def test_a_wrong_winner_is_corrected_while_the_next_game_goes_on(table, script):
    table.start(2, "tough_luck")
    table.act("declare_winner", player=0)
    table.start(2, "tough_luck", referee=True)
    table.act("play", card=5)
    in_play = table.game
    assert script.post("/api/games/1/winner", json={"player": 1}).json["game"] == in_play
    assert wins(script) == {"Red": (0, 1), "Green": (1, 1)}
    table.restart()
    assert table.game == in_play
    assert table.real.history.game(1)["winners"] == [1]


@pytest.mark.parametrize(
    ("game", "player", "code"),
    [(1, 2, "malformed"), (1, "Red", "malformed"), (2, 0, "illegal"), (3, 0, "not_found")],
)
def test_a_winner_that_cannot_be_is_refused(table, script, game, player, code):
    table.start(2, "tough_luck")
    table.start(2)
    assert script.post(f"/api/games/{game}/winner", json={"player": player}).json["code"] == code
    assert wins(script) == {"Red": (0, 0), "Green": (0, 0)}


def test_only_a_different_code_is_a_change_that_screens_hear_of(table):
    code = AccessCode(table.real)
    before = (table.state["code_version"], code.ticket)
    code.change(f" {code.code.lower()}")
    assert (table.state["code_version"], code.ticket) == before
    code.change("another")
    assert table.state["code_version"] == before[0] + 1
    assert not code.honours(before[1])


def test_a_blank_name_that_was_stored_before_still_opens_and_can_be_changed(table, monkeypatch):
    with monkeypatch.context() as before:
        before.setattr("companion.games.registry.clean_names", tuple)
        table.real.start_game({"kind": "tough_luck", "players": ["\u3164", "Bo"]})
    table.restart()
    table.act("declare_winner", player=0)
    assert table.real.history.wins()[0] == {"name": "\u3164", "games": 1, "wins": 1, "merged": []}
    table.act("rename", player=0, name="Ann")
    assert table.each("name") == ["Ann", "Bo"]


def test_reopening_a_game_needs_the_code_and_answers_with_the_state(table, guest, script):
    table.start()
    table.start()
    assert guest.post("/api/games/1/reopen").status_code == 401
    assert script.post("/api/games/3/reopen").status_code == 404
    assert script.post("/api/games/1/reopen", json={"replaces": 7}).json["code"] == "stale"
    assert script.post("/api/games/1/reopen", data="{").json["code"] == "malformed"
    answer = script.post("/api/games/1/reopen")
    assert (answer.status_code, answer.json, table.game["id"]) == (200, table.state, 1)


def test_a_misspelt_name_is_merged_in_wins_and_parted_again(table, script):
    for names in (["Ann", "Bo"], ["Anna", "Bo"], ["Ana", "Bo"]):
        table.real.start_game({"kind": "tough_luck", "players": names})
        table.act("declare_winner", player=0)

    def merge(name, into):
        return script.post("/api/wins/merge", json={"name": name, "into": into})

    merge("Ana", "Anna")
    assert merge("anna", "Ann").json["players"][0]["merged"] == ["Ana", "Anna"]
    assert wins(script) == {"Ann": (3, 3), "Bo": (0, 3)}
    merge("Ana", None)
    assert wins(script) == {"Ann": (2, 2), "Ana": (1, 1), "Bo": (0, 3)}


def test_two_who_played_together_and_a_stranger_are_not_merged(table, script):
    table.start(2)
    for into, status in (("Green", 409), ("Nobody", 404), ("RED", 200), (None, 200)):
        answer = script.post("/api/wins/merge", json={"name": "Red", "into": into})
        assert (answer.status_code, wins(script).keys()) == (status, {"Red", "Green"})


def test_the_results_give_the_time_with_the_local_offset(table, guest, monkeypatch):
    table.start()
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "CST6")
        time.tzset()
        started = results(guest)[0]["started"]
    time.tzset()
    assert started.endswith("-06:00")


def test_a_name_with_a_direction_mark_does_not_reverse_the_sentence_around_it(table):
    table.real.start_game({"kind": "tough_luck", "players": ["\u202eAnn", "Bo"]})
    table.act("declare_winner", player=0)
    assert table.state["undo"] == "\u2068\u202eAnn\u2069 winning"
