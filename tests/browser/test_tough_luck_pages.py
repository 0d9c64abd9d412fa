"""Tests Tough Luck through the pages."""

from itertools import product

import pytest
from playwright.sync_api import expect

from harness.chromium import TABLET
from harness.service import eventually
from tests.browser.checks import BARE_SIDEWAYS, layout_faults, resize, set_type_size

pytestmark = pytest.mark.slow


def hands(service):
    return [player["hand"] for player in service.game["players"]]


@pytest.fixture
def referee(screens, service):
    """Gives the tablet of a refereed game for three, in which Green leads."""
    service.start_game(3, "tough_luck", referee=True)
    tablet = screens()
    tablet.shows("Red deals")
    return tablet


def hold_next_tap(screen):
    """Keeps a tap on the Wi-Fi, and returns what lets it arrive."""
    held = []
    screen.page.route("**/api/actions", lambda route: held.append(route), times=1)

    def arrive():
        eventually(lambda: screen.page.evaluate("1") and held)
        held[0].continue_()

    return arrive


def unfold(screen):
    screen.page.get_by_text("More", exact=True).click()


@pytest.mark.heavy
def test_a_guided_evening(screens, service):
    service.start_game()
    tablet = screens()
    tablet.menu("New game")
    tablet.tap("Tough Luck")
    tablet.shows("1 deck, 19 cards each")
    unfold(tablet)
    tablet.fill("Face-down cards", 4)
    tablet.shows("11 in hand")
    tablet.tap("Start the game", "Start the new game")
    tablet.shows("Green leads")
    tablet.shows("A variation")
    arrive, revision = hold_next_tap(tablet), service.game["revision"]
    tablet.tap("Play goes to the right")
    service.act("mend", direction=-1)
    arrive()
    tablet.shows("Tough Luck, to the right")
    assert service.game["revision"] == revision + 1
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
    unfold(tablet)
    tablet.tap("Face-down cards: one less")
    tablet.shows("A variation")
    tablet.tap("Remove Blue")
    tablet.shows("For 2 players")
    tablet.tap("Start the game", "Start the new game")
    tablet.shows("Green leads")
    red = service.game["players"][0]
    assert [red[key] for key in ("name", "hand", "face_up", "face_down")] == ["Red", 13, 8, 8]


def test_the_pad_is_chosen_at_the_start_and_players_keep_their_colours(screens, service):
    service.start_game(3, "tough_luck")
    tablet = screens()
    blue = tablet.page.locator(".seat", has_text="Blue").locator(".pawn")
    colour = blue.evaluate("(pawn) => getComputedStyle(pawn).fill")
    tablet.menu("New game")
    tablet.tap("Remove Red", "Referee ", "The phones ", "Start the game", "Start the new game")
    expect(tablet.button("Enter for ")).to_be_visible()
    assert [player["name"] for player in service.game["players"]] == ["Green", "Blue"]
    expect(blue).to_have_css("fill", colour)


def test_a_wrong_winner_is_fixed_after_the_rematch(screens, service):
    service.start_game(3, "tough_luck")
    tablet = screens()
    tablet.tap("Won: Blue", "Rematch", "Last game ", "Undo Blue winning", "Won: Red", "Rematch")
    tablet.shows("Blue leads")
    expect(tablet.page.locator(".seat", has_text="1 win")).to_contain_text("Red")
    assert [game["winners"] for game in service.get("/api/games")["games"] if game["winners"]] == [
        [0]
    ]


@pytest.mark.heavy
def test_a_refereed_game_on_a_tablet_and_a_phone(screens, service):
    service.start_game(2, "tough_luck", referee=True)
    tablet, red = screens(), screens(seat="Red")
    red.shows("Red deals")
    expect(red.button("Play 5")).to_have_count(0)
    tablet.tap("Play 9", "Green: three 9s")
    red.shows("Green played three 9s")
    tablet.tap("Menu")
    tablet.tap(*["More"] * tablet.button("More").count(), "Enter cards on the phones")
    red.tap("Play 4: not now")
    red.shows("4 is too low.")
    red.tap("Play 9")
    tablet.hears("The pile is cleared.")
    tablet.tap("Enter for Green", "Play 12")
    red.shows("12 or higher")
    red.tap("Pick up")
    tablet.hears("Tough Luck! Red picks up 1 card.")
    tablet.tap("Fix the counts")
    for place, count in (("in hand", 0), ("face up", 0), ("face down", 2)):
        tablet.fill(f"Green, {place}", count)
    tablet.tap("That is how it stands")
    tablet.shows("turns a card, blind")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.tap("Enter for Green", "Play restart")
    tablet.hears("Green turns up restart.")
    tablet.tap("Enter for Green", "Play 2")
    red.shows("Green wins!")
    expect(red.button("Rematch")).to_have_count(0)
    tablet.tap("Rematch")
    expect(red.button("Play 5")).to_be_visible()


def test_a_count_names_its_player_and_can_be_any_number(referee, service):
    referee.tap("Play 5", "Green: two 5s", "Play 6")
    referee.shows("Blue played 6")
    assert hands(service) == [7, 5, 6]
    referee.tap("More", "Blue: five 6s")
    referee.shows("Blue played five 6s: 7 cards out of the game")
    referee.tap("More", "Blue: one 6")
    referee.shows("3 cards in the pile")
    assert hands(service) == [7, 5, 6]


def test_taps_that_outrun_a_slow_table_keep_their_order(referee, service):
    arrive = hold_next_tap(referee)
    referee.tap("Play 5", "Green: two 5s", "Play 9")
    arrive()
    referee.shows("Blue played 9")
    assert hands(service) == [7, 5, 6]


def test_a_phone_has_the_pad_only_in_its_own_turn(screens, service):
    service.start_game(3, "tough_luck", referee=True, phones=True)
    green = screens(seat="Green")
    green.tap("Play 5")
    expect(green.button("Enter for Blue")).to_be_visible()
    expect(green.button("Enter for Blue")).to_have_css("border-top-style", "solid")
    expect(green.button("Pick up")).to_have_count(0)
    green.tap("Green: three 5s")
    green.shows("Green played three 5s")
    assert hands(service) == [7, 4, 7]
    green.tap("Enter for Blue", "Pick up")
    green.shows("Tough Luck! Blue picked up 3 cards")


def test_one_card_entered_on_two_screens_counts_once(referee, screens, service):
    green = screens(seat="Green")
    green.tap("Enter for Green", "Play restart")
    referee.shows("Green played RESTART")
    referee.tap("Play restart", "No: it is in already")
    green.tap("Enter for Green", "Play 4")
    referee.shows("Green played 4")
    referee.tap("Play 4", "No: it is in already")
    expect(referee.page.get_by_role("dialog")).to_be_hidden()
    assert (hands(service), service.game["turn"]) == ([7, 5, 7], 2)

    green.tap("Green: two 4s")
    referee.shows("Green played two 4s")
    referee.tap("Green: two 4s", "Play 4", "Yes: Blue now plays 4")
    referee.shows("Blue played 4")
    assert hands(service) == [7, 4, 6]

    referee.page.reload()
    referee.tap("Play 9")
    referee.shows("Red played 9")


def test_a_tap_that_another_screen_overtakes_never_goes_to_the_next_player(referee, service):
    arrive = hold_next_tap(referee)
    referee.tap("Play 5")
    service.act("play", card=5)
    arrive()
    referee.shows("That card is in already.")

    arrive = hold_next_tap(referee)
    referee.tap("Green: two 5s")
    service.act("play", card=6)
    arrive()
    referee.shows("That tap did not count")
    assert hands(service) == [7, 6, 6]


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
    referee.tap("Close", "Play 5", "Green: three 5s")
    referee.shows("3 cards in the pile")
    referee.tap("Fix the counts")
    number.select_option(label="9 or higher")
    referee.tap("That is how it stands", "Play 9")
    referee.shows("Blue played 9")
    assert [service.game[key] for key in ("run", "pile")] == [2, 4]


def test_a_fix_has_its_button_in_view_and_may_pass_through_an_empty_pile(referee, service):
    service.act("play", card=9)
    referee.shows("9 or higher")
    referee.tap("Fix the counts")
    for size in BARE_SIDEWAYS, (360, 600):
        resize(referee.page, size)
        expect(referee.button("That is how it stands")).to_be_in_viewport(ratio=1)
    referee.tap("Pile: one less", "Pile: one more", "Green, in hand: one less")
    referee.tap("That is how it stands")
    eventually(lambda: hands(service) == [7, 5, 7])
    assert [service.game[key] for key in ("to_beat", "run", "pile")] == [9, 1, 1]
    referee.tap("Fix the counts", "Pile: one less", "That is how it stands")
    referee.shows("0 cards in the pile")
    assert service.game["to_beat"] is None


def moments(service, players):
    """Plays on to each of the longest things that the felt says, and gives those words."""
    names = ["Red", *(f"Great-aunt Wilhelmina {n}" for n in range(1, players))]
    service.start_game(names, "tough_luck", table_cards=3, dealer=1)
    yield "A variation"
    service.act("declare_winner", player=1)
    yield "Wilhelmina 1 wins!"
    service.start_game(names, "tough_luck", referee=True, dealer=players - 2)
    service.act("play", card=12, count=3)
    yield "played three 12s"
    service.act("move_pad", phones=True)
    blind = [{"hand": 0, "face_up": 0, "face_down": 2}] * players
    service.act("mend", turn=players - 1, players=blind)
    service.act("play", card=11)
    yield "turned up 11, and picked up 4 cards"


@pytest.mark.parametrize(("players", "percent"), [*product(range(2, 9), (100, 200))])
@pytest.mark.heavy
def test_every_moment_fits_every_screen(screens, service, players, percent):
    service.start_game(2, "tough_luck")
    kinds = {
        screens(reduced_motion="reduce"): [(360, 600), BARE_SIDEWAYS, TABLET],
        screens(seat="Red", reduced_motion="reduce"): [(360, 600), BARE_SIDEWAYS],
    }
    for screen in kinds:
        set_type_size(screen.page, percent)
    for words in moments(service, players):
        for screen, sizes in kinds.items():
            screen.shows(words)
            for size in sizes:
                resize(screen.page, size)
                assert layout_faults(screen.page) == [], (words, size)
                scrolls = screen.page.locator("html[data-flow]").count()
                assert scrolls == (percent > 100), (words, size)
