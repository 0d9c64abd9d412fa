"""Tests Tough Luck through the pages."""

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, TABLET
from harness.service import eventually
from tests.browser.checks import layout_faults, resize

pytestmark = pytest.mark.slow


def hands(service):
    return [player["hand"] for player in service.game["players"]]


@pytest.fixture
def referee(screens, service):
    """Gives the tablet of a refereed game for three, whose clock only the test moves."""
    service.start_game(3, "tough_luck", referee=True)
    tablet = screens()
    tablet.page.add_init_script("window.now = 0; performance.now = () => window.now")
    tablet.page.reload()
    tablet.shows("Red deals")
    return tablet


def think(screen, seconds):
    screen.page.evaluate("(ms) => (window.now += ms)", seconds * 1000)


def test_a_guided_evening(screens, service):
    service.start_game()
    tablet = screens()
    tablet.menu("New game")
    tablet.tap("Tough Luck")
    tablet.shows("1 deck, 19 cards each")
    tablet.fill("Face-down cards", 4)
    tablet.shows("11 in hand")
    tablet.tap("Start the game")
    tablet.shows("Green leads")
    tablet.shows("A variation")
    tablet.tap("Play goes to the left")
    tablet.shows("Play goes to the right")
    tablet.tap("Won: Blue", "Rematch")
    tablet.shows("Blue leads")
    tablet.tap("Won: Blue")
    tablet.shows("2 wins")
    assert service.game["deal"]["face_down"] == 4


def test_the_printed_deal_comes_back_for_a_new_game_and_for_other_players(screens, service):
    service.start_game(3, "tough_luck", table_cards=4)
    tablet = screens()
    tablet.menu("New game")
    tablet.shows("For 3 players")
    tablet.shows("6 face down")
    expect(tablet.page.get_by_role("slider")).to_have_count(0)
    expect(tablet.page.get_by_text("A variation")).to_have_count(0)
    tablet.tap("Face-down cards: one less")
    tablet.shows("A variation")
    tablet.tap("Remove Blue")
    tablet.shows("For 2 players")
    tablet.tap("Start the game")
    tablet.shows("Green leads")
    assert service.game["players"][0] == {"name": "Red", "hand": 13, "face_up": 8, "face_down": 8}


def test_a_wrong_winner_is_fixed_after_the_rematch(screens, service):
    service.start_game(3, "tough_luck")
    tablet = screens()
    tablet.tap("Won: Blue", "Rematch", "Fix the last winner Blue", "Red")
    expect(tablet.button("Fix the last winner Red")).to_be_visible()
    expect(tablet.page.locator(".seat", has_text="1 win")).to_contain_text("Red")
    assert (service.game["id"], service.game["phase"]) == (2, "playing")


def test_a_refereed_game_on_a_tablet_and_a_phone(screens, service):
    service.start_game(2, "tough_luck", referee=True)
    tablet, red = screens(), screens(seat="Red")
    red.shows("Red deals")
    red.tap("Play 5: not now")
    red.shows("It is Green’s turn.")
    tablet.tap("× 3", "Play 9")
    red.shows("9 or higher")
    red.tap("Play 4: not now")
    red.shows("4 is too low.")
    red.tap("Play 9")
    tablet.hears("The pile is cleared.")
    tablet.tap("Play 12")
    red.shows("12 or higher")
    red.tap("Pick up")
    tablet.hears("Tough Luck! Red picks up 1 card.")
    tablet.tap("Fix the counts")
    for place, count in (("in hand", 0), ("face up", 0), ("face down", 2)):
        tablet.fill(f"Green, {place}", count)
    tablet.tap("That is how it stands")
    tablet.shows("turns a card, blind")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.tap("Play restart")
    tablet.hears("Green turns up restart.")
    tablet.tap("Play 2")
    red.shows("Green wins!")


def test_a_count_goes_with_the_card_that_was_tapped_nearer_to_it(referee, service):
    referee.tap("Play 5", "× 2", "Play 6")
    referee.shows("Blue played 6")
    assert hands(service) == [7, 5, 6]
    think(referee, 3.9)
    referee.tap("× 3", "Play 8")
    referee.shows("Red played 3 × 8")
    referee.tap("Play 9")
    referee.shows("Green played 9")
    think(referee, 2)
    referee.tap("× 2")
    referee.shows("Green played 2 × 9")
    assert hands(service) == [4, 3, 6]


def test_a_count_that_could_be_either_players_is_asked_about(referee, service):
    referee.tap("Play 5")
    referee.shows("Green played 5")
    think(referee, 8)
    referee.tap("× 2", "Green played 2 × 5")
    referee.shows("2 cards in the pile")
    referee.tap("× 3", "Blue will play 3 cards", "Play 7")
    referee.shows("Blue played 3 × 7")
    assert hands(service) == [7, 5, 4]


def test_taps_that_outrun_a_slow_table_keep_their_order(referee, service):
    held = []
    referee.page.route("**/api/actions", lambda route: held.append(route), times=1)
    referee.tap("Play 5", "× 2", "Play 9")
    held[0].continue_()
    referee.shows("Blue played 9")
    assert hands(service) == [7, 5, 6]


def test_a_phone_gives_a_count_to_its_own_card_and_is_dim_out_of_turn(screens, service):
    service.start_game(3, "tough_luck", referee=True)
    green = screens(seat="Green")
    green.tap("Play 5")
    expect(green.button("Pick up: not now")).to_be_visible()
    green.tap("× 3")
    green.shows("Green played 3 × 5")
    assert hands(service) == [7, 4, 7]


def test_one_card_entered_on_two_screens_counts_once(referee, screens, service):
    green = screens(seat="Green")
    green.tap("Play 5")
    referee.shows("Green played 5")
    referee.tap("Play 5", "Yes: Green’s 5 is in already")
    expect(referee.page.get_by_role("dialog")).to_be_hidden()
    assert hands(service) == [7, 6, 7]

    referee.tap("Play 6", "Play 7", "Play 8")
    green.shows("Green played 8")
    green.tap("Play 8: not now")
    green.shows("That card is in already.")
    assert hands(service) == [6, 5, 6]

    service.act("play", card=9)
    referee.shows("Blue played 9")
    referee.tap("Play 9", "No: Red now plays 9")
    referee.shows("Red played 9")

    referee.tap("Play restart")
    green.shows("Green played RESTART")
    green.tap("Play restart", "Yes: Green’s RESTART is in already")
    assert hands(service) == [5, 4, 5]


def test_a_fix_sends_only_what_was_changed_and_keeps_a_play_made_meanwhile(referee, service):
    service.act("play", card=5, count=3)
    referee.shows("3 cards in the pile")
    referee.tap("Fix the counts", "Red, in hand: one less", "Pile: one more")
    service.act("play", card=6)
    referee.shows("The game has moved on since you opened this.")
    with referee.page.expect_request("**/api/actions") as sent:
        referee.tap("That is how it stands")
    assert set(sent.value.post_data_json) == {"type", "players", "game", "revision", "id"}
    eventually(lambda: hands(service) == [6, 4, 6])
    assert [service.game[key] for key in ("to_beat", "pile", "turn")] == [6, 4, 0]


def test_a_fix_starts_a_new_run_and_needs_a_pile_to_beat(referee, service):
    number = referee.page.get_by_label("They must play")
    referee.tap("Fix the counts")
    number.select_option(label="9 or higher")
    referee.tap("That is how it stands")
    referee.shows("An empty pile takes any card.")
    referee.tap("Close", "× 3", "Play 5")
    referee.shows("3 cards in the pile")
    referee.tap("Fix the counts")
    number.select_option(label="9 or higher")
    referee.tap("That is how it stands", "Play 9")
    referee.shows("Blue played 9")
    assert [service.game[key] for key in ("run", "pile")] == [2, 4]


@pytest.mark.parametrize("referee", [False, True])
@pytest.mark.parametrize("players", [4, 8])
def test_nothing_overlaps_on_a_small_phone_either_way_up(screens, service, players, referee):
    names = ["Red", *(f"Great-aunt Wilhelmina {n}" for n in range(1, players))]
    service.start_game(names, "tough_luck")
    service.act("declare_winner", player=1)
    service.start_game(names, "tough_luck", referee=referee, table_cards=3, dealer=1)
    for screen in screens(TABLET), screens(seat="Red"):
        screen.shows("Wilhelmina 1 deals")
        screen.shows("A variation")
        expect(screen.button("Fix the last winner ")).to_be_visible()
        for size in (360, 600), (640, 360), PHONE, TABLET:
            resize(screen.page, size)
            assert layout_faults(screen.page) == [], size
