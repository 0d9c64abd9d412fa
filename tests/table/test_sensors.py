"""One throw is one roll, whoever reports it."""

import pytest

from companion.errors import QuestionsOpenError


@pytest.fixture(autouse=True)
def _hand_in_play(table):
    table.start()
    table.act("start_hand")


def test_only_a_seven_makes_taps_stale(table):
    revision = table.game["revision"]
    table.sensor(2, 3)
    table.sensor()
    assert table.game["revision"] == revision
    table.sensor(3, 4)
    assert table.game["revision"] == revision + 1


@pytest.mark.parametrize(("seconds", "rolls"), [(2.9, [7]), (3.1, [7, 7])])
def test_camera_and_tray_within_three_seconds_are_one_throw(table, seconds, rolls):
    table.sensor(3, 4)
    table.sensor(4, 3, source="tray", after=seconds)
    assert table.rolls() == rolls


@pytest.mark.parametrize("first", [(3, 4), (3, 5)])
def test_sensors_that_differ_make_a_question_and_move_no_money(table, first):
    table.sensor(*first)
    table.sensor(2, 5, source="tray", after=1)
    assert (table.rolls(), table.pot) == ([], 0)
    assert "but the tray read 2 + 5" in table.questions[0]["reason"]


def test_a_sure_sensor_settles_the_other_one_s_doubt(table):
    table.sensor()
    table.sensor(3, 4, source="tray", after=1)
    table.sensor(1, 1, source="tray")
    table.sensor(after=1)
    assert (table.rolls(), table.questions) == ([7, 2], [])


def test_quick_throws_are_paired_by_their_faces(table):
    table.sensor(1, 2, source="tray")
    table.sensor(3, 4, source="tray", after=1)
    table.sensor(3, 4, after=0.5)
    assert (table.rolls(), table.questions) == ([3, 7], [])


def test_one_source_is_never_merged_with_itself(table):
    table.sensor(3, 4)
    table.sensor(3, 4, after=0)
    table.wait(4)
    table.roll(7, 7)
    assert table.game["sevens"] == 4


@pytest.mark.parametrize("dice", [(3, 4), ()])
@pytest.mark.parametrize("finger_first", [True, False])
def test_a_tapped_seven_is_the_throw_that_a_sensor_saw(table, dice, finger_first):
    if finger_first:
        table.roll(7)
    table.sensor(*dice, after=2)
    if not finger_first:
        table.roll(7)
    assert (table.rolls(), table.questions) == ([7], [])


def test_another_seven_is_never_merged_and_nor_is_one_after_an_undo(table):
    table.sensor(3, 4)
    table.act("roll", total=7, another=True)
    table.sensor(2, 5, after=9)
    table.act("undo")
    table.roll(7)
    assert table.rolls("source") == ["camera", "manual", "manual"]


def test_an_answer_takes_the_place_at_which_it_was_thrown(table):
    table.sensor(guess=(3, 4))
    table.sensor(6, 1)
    table.play_pacardy(seat=0)
    table.restart()
    with pytest.raises(QuestionsOpenError):
        table.act("win_hand", player=0)
    table.act("answer", question=table.questions[0]["id"], dice=[3, 4])
    assert (table.rolls("dice"), table.cents) == ([(3, 4), (6, 1)], [124, 122, 122])


def test_a_doubt_that_cannot_be_a_seven_is_not_asked(table):
    table.sensor(totals=frozenset({8}))
    assert table.questions == []


def test_the_second_die_withdraws_the_question_and_its_picture(table):
    table.sensor(throw="a", picture=b"jpeg")
    assert table.real.picture(1) == b"jpeg"
    table.sensor(3, 4, throw="a", after=6)
    table.sensor(3, 4, throw="a", after=6)
    assert (table.rolls(), table.questions) == ([7], [])


def test_an_answered_throw_is_not_counted_again_when_the_camera_catches_up(table):
    table.sensor(throw="a")
    table.act("answer", question=1, total=7)
    table.sensor(3, 4, throw="a", after=6)
    assert table.rolls() == [7]


def test_ordinary_rolls_and_questions_stay_through_undo_and_redo(table):
    table.sensor(3, 4)
    table.sensor(1, 1)
    table.sensor()
    table.act("undo")
    table.sensor(2, 2)
    assert (table.rolls(), len(table.questions)) == ([2, 4], 1)
    table.act("redo")
    assert (table.rolls(), table.rolls("roll_id"), len(table.questions)) == (
        [7, 2, 4],
        [1, 2, 3],
        1,
    )


def test_they_stay_with_their_hand(table):
    table.act("win_hand", player=0)
    table.act("start_hand")
    table.sensor(1, 1)
    table.act("undo")
    table.act("undo")
    table.sensor(2, 2)
    assert table.rolls() == [4]
    table.act("redo")
    table.act("redo")
    assert (table.rolls(), table.rolls("hand")) == ([4, 2], [1, 2])


def test_rolls_between_hands_wait_to_be_counted(table):
    table.act("win_hand", player=0)
    for _ in range(22):
        table.sensor(1, 1)
    table.sensor(3, 4)
    table.sensor()
    assert (len(table.game["uncounted"]), table.pot, table.questions) == (20, 0, [])
    table.act("start_hand", count=2)
    assert (table.rolls(), table.pot, table.game["uncounted"]) == ([2, 7], 3, [])


def test_a_lull_asks_whether_someone_went_out(table):
    table.sensor(1, 1, after=300)
    table.sensor(1, 2, after=30)
    assert table.game["lull"] is None
    table.sensor(1, 3, after=60)
    assert table.game["lull"] == {"after_roll_id": 2}
    table.act("play_on")
    assert table.game["lull"] is None


def test_sensors_are_ignored_once_the_game_is_over_and_a_repeat_stays_ignored(table):
    table.act("end_game")
    table.sensor(3, 4, id="boot 1")
    table.act("undo")
    table.restart()
    table.sensor(3, 4, id="boot 1")
    assert table.rolls() == []
