"""Tests Tough Luck through the pages."""

import pytest
from playwright.sync_api import expect

from harness.chromium import TABLET
from harness.service import eventually
from tests.browser.checks import (
    BARE_PHONE,
    BARE_SIDEWAYS,
    catch_up,
    language_faults,
    layout_faults,
    resize,
    set_type_size,
    wcag_faults,
)

pytestmark = pytest.mark.browser

TAP_AS_IT_CHANGES = """(button) => {
    const later = () => setTimeout(() => button.click(), 200);
    new MutationObserver(later).observe(button, {attributeFilter: ["data-means"]});
}"""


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
    tablet.shows("Green goes first")
    tablet.shows("Your own deal")
    arrive, revision = hold_next_tap(tablet), service.game["revision"]
    tablet.tap("Play goes right")
    service.act("mend", direction=-1)
    arrive()
    expect(tablet.page.locator(".headline")).to_have_text("Play goes right")
    assert service.game["revision"] == revision + 1
    tablet.tap("Blue won", "Play again")
    tablet.shows("Blue goes first")
    tablet.tap("Blue won")
    tablet.shows("2 wins")
    assert service.game["deal"]["face_down"] == 4


def test_the_printed_deal_comes_back_for_a_new_game_and_for_other_players(screens, service):
    service.start_game(3, "tough_luck", table_cards=4)
    tablet = screens()
    tablet.menu("New game")
    tablet.shows("For 3 players")
    tablet.shows("6 face down")
    expect(tablet.page.get_by_role("slider")).to_have_count(0)
    expect(tablet.page.get_by_text("Your own deal")).to_have_count(0)
    unfold(tablet)
    tablet.tap("Face-down cards: one less")
    tablet.shows("Your own deal")
    tablet.tap("Remove Blue")
    tablet.shows("For 2 players")
    tablet.tap("Start the game", "Start the new game")
    tablet.shows("Green goes first")
    red = service.game["players"][0]
    assert [red[key] for key in ("name", "hand", "face_up", "face_down")] == ["Red", 13, 8, 8]


def test_the_pad_is_chosen_at_the_start_and_players_keep_their_colours(screens, service):
    service.start_game(3, "tough_luck")
    tablet = screens()
    blue = tablet.page.locator(".seat", has_text="Blue").locator(".pawn")
    colour = blue.evaluate("(pawn) => getComputedStyle(pawn).fill")
    tablet.menu("New game")
    tablet.tap("Remove Red", "Referee ", "On our phones", "Start the game", "Start the new game")
    expect(tablet.button("Enter for ")).to_be_visible()
    assert [player["name"] for player in service.game["players"]] == ["Green", "Blue"]
    expect(blue).to_have_css("fill", colour)


def test_a_wrong_winner_is_fixed_after_the_rematch(screens, service):
    service.start_game(3, "tough_luck")
    tablet = screens()
    tablet.tap("Blue won", "Play again", "Go back ", "Undo ", "Red won", "Play again")
    tablet.shows("Blue goes first")
    expect(tablet.page.locator(".seat", has_text="1 win")).to_contain_text("Red")
    assert [game["winners"] for game in service.get("/api/games")["games"] if game["winners"]] == [
        [0]
    ]


def test_a_refereed_game_on_a_tablet_and_a_phone(screens, service):
    service.start_game(2, "tough_luck", referee=True)
    tablet, red = screens(), screens(seat="Red")
    red.shows("You deal")
    expect(red.button("Play 5")).to_have_count(0)
    tablet.tap("Play 9", "Green: three 9s")
    red.shows("Green played three 9s")
    red.shows("Your turn")
    tablet.shows("Red’s turn")
    tablet.menu("Tap cards on the phones")
    red.tap("Play 4: not now")
    red.shows("4 is too low")
    red.tap("Play 9")
    tablet.hears("Put the pile away!")
    tablet.tap("Enter for Green", "Play 12")
    red.shows("12 or higher")
    red.tap("Pick up")
    tablet.hears("Tough Luck! Red picks up 1 card")
    tablet.tap("Fix the counts")
    for place, count in (("In hand", 0), ("Face up", 0), ("Face down", 2)):
        tablet.fill(f"Green: {place}", count)
    tablet.tap("That is right")
    tablet.shows("Turn over a face-down card")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.tap("Enter for Green", "Play RESTART")
    tablet.hears("Green turned over RESTART")
    tablet.tap("Enter for Green", "Play 2")
    red.shows("Green wins!")
    expect(red.button("Play again")).to_have_count(0)
    tablet.tap("Play again")
    expect(red.button("Play 5")).to_be_visible()


def test_only_the_winner_s_own_phone_says_you_win(screens, service):
    service.start_game(3, "tough_luck")
    green, blue = screens(seat="Green"), screens(seat="Blue")
    green.shows("You go first")
    blue.shows("Green goes first")
    service.act("declare_winner", player=1)
    green.shows("You win!")
    blue.shows("Green wins!")


def test_the_pile_cannot_be_picked_up_after_a_restart(referee, service):
    referee.tap("Play 9", "Play RESTART", "Pick up: not now")
    expect(referee.page.get_by_role("alert")).to_contain_text("RESTART")
    assert (hands(service), service.game["pile"]) == ([7, 6, 6], 2)


def test_a_count_names_its_player_and_can_be_any_number(referee, service):
    referee.tap("Play 5", "Green: two 5s", "Play 6")
    referee.shows("Blue played one 6")
    assert hands(service) == [7, 5, 6]
    referee.tap("More", "Blue: five 6s")
    referee.shows("Blue played five 6s. Put the pile away!")
    referee.tap("More", "Blue: one 6")
    referee.shows("3 cards in the pile")
    assert hands(service) == [7, 5, 6]


def test_taps_that_outrun_a_slow_table_keep_their_order(referee, service):
    arrive = hold_next_tap(referee)
    referee.tap("Play 5", "Green: two 5s", "Play 9")
    arrive()
    referee.shows("Blue played one 9")
    assert hands(service) == [7, 5, 6]


def test_a_phone_has_the_pad_only_in_its_own_turn(screens, service):
    service.start_game(3, "tough_luck", referee=True, phones=True)
    green = screens(seat="Green")
    green.tap("Play 5")
    green.shows("Blue’s turn")
    expect(green.page.locator(".entry button")).to_have_count(0)
    green.tap("Green: three 5s")
    green.shows("Green played three 5s")
    assert hands(service) == [7, 4, 7]
    screens().tap("Enter for Blue", "Pick up")
    green.shows("Tough Luck! Blue picks up 3 cards")
    service.act("play", card=5)
    green.shows("Your turn")
    expect(green.button("Red: two 5s")).to_have_count(0)


def test_one_card_entered_on_two_screens_counts_once(referee, screens, service):
    green = screens(seat="Green")
    green.tap("Enter my card", "Play RESTART")
    referee.shows("Green played RESTART")
    referee.tap("Play RESTART", "No, it is the same one")
    green.tap("Enter my card", "Play 4")
    referee.shows("Green played one 4")
    referee.tap("Play 4", "No, it is the same one")
    expect(referee.page.get_by_role("dialog")).to_be_hidden()
    assert (hands(service), service.game["turn"]) == ([7, 5, 7], 2)

    green.tap("Green: two 4s")
    referee.shows("Green played two 4s")
    referee.tap("Green: two 4s", "Play 4", "Yes: now Blue plays one 4")
    referee.shows("Blue played one 4")
    assert hands(service) == [7, 4, 6]

    referee.page.reload()
    referee.tap("Play 9")
    referee.shows("Red played one 9")


def test_a_tap_that_another_screen_overtakes_never_goes_to_the_next_player(referee, service):
    arrive = hold_next_tap(referee)
    referee.tap("Play 5")
    service.act("play", card=5)
    arrive()
    referee.tap("No, it is the same one")

    arrive = hold_next_tap(referee)
    referee.tap("Green: two 5s")
    service.act("play", card=6)
    arrive()
    referee.shows("That tap did not count")
    assert hands(service) == [7, 6, 6]


@pytest.mark.parametrize("label", ["Enter for ", "two 5s "])
def test_a_button_whose_player_has_just_changed_does_not_fire(screens, service, label):
    service.start_game(3, "tough_luck", referee=True, phones=True)
    service.act("play", card=5)
    tablet = screens()
    tablet.shows("Green played one 5")
    tablet.button(label).evaluate(TAP_AS_IT_CHANGES)
    service.act("play", card=5)
    tablet.shows("That tap did not count")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    assert hands(service) == [7, 6, 6]


def test_a_second_player_s_equal_card_is_asked_about_and_never_dropped(referee, service):
    referee.button("Play 5").dblclick()
    referee.tap("Yes: now Blue plays one 5")
    referee.shows("Blue played one 5")
    referee.button("Play 8").dblclick()
    referee.tap("No, it is the same one")
    assert hands(service) == [6, 6, 6]

    arrive = hold_next_tap(referee)
    referee.tap("Play 9")
    service.act("play", card=9)
    arrive()
    referee.tap("Yes: now Blue plays one 9")
    eventually(lambda: hands(service) == [6, 5, 5])


def test_a_fix_sends_only_what_was_changed_and_keeps_a_play_made_meanwhile(referee, service):
    service.act("play", card=5, count=3)
    referee.shows("3 cards in the pile")
    referee.tap("Fix the counts", "Red: In hand: one less", "Cards in the pile: one more")
    service.act("play", card=6)
    referee.shows("Someone has played since you opened this.")
    with referee.page.expect_request("**/api/actions") as sent:
        referee.tap("That is right")
    assert set(sent.value.post_data_json) == {"type", "players", "game", "revision", "id", "screen"}
    eventually(lambda: hands(service) == [6, 4, 6])
    assert [service.game[key] for key in ("to_beat", "pile", "turn")] == [6, 4, 0]


def test_a_fix_starts_a_new_run_and_needs_a_pile_to_beat(referee, service):
    number = referee.page.get_by_label("What must they play?")
    referee.tap("Fix the counts")
    number.select_option(label="9 or higher")
    referee.tap("That is right")
    referee.shows("An empty pile takes any card.")
    referee.tap("Close", "Play 5", "Green: three 5s")
    referee.shows("3 cards in the pile")
    referee.tap("Fix the counts")
    number.select_option(label="9 or higher")
    referee.tap("That is right", "Play 9")
    referee.shows("Blue played one 9")
    assert [service.game[key] for key in ("run", "pile")] == [2, 4]


def test_a_fix_has_its_button_in_view_and_may_pass_through_an_empty_pile(referee, service):
    service.act("play", card=9)
    referee.shows("9 or higher")
    referee.tap("Fix the counts")
    for size in BARE_SIDEWAYS, (360, 600):
        resize(referee.page, size)
        expect(referee.button("That is right")).to_be_in_viewport(ratio=1)
    referee.tap(
        "Cards in the pile: one less", "Cards in the pile: one more", "Green: In hand: one less"
    )
    referee.tap("That is right")
    eventually(lambda: hands(service) == [7, 5, 7])
    assert [service.game[key] for key in ("to_beat", "run", "pile")] == [9, 1, 1]
    referee.tap("Fix the counts", "Cards in the pile: one less", "That is right")
    referee.shows("0 cards in the pile")
    assert service.game["to_beat"] is None


def moments(service, players):
    """Plays on to each of the longest things that the board says, and gives those words."""
    names = ["Red", *(f"Great-aunt Wilhelmina {n}" for n in range(1, players))]
    service.start_game(names, "tough_luck", table_cards=3, dealer=1)
    yield "Your own deal"
    service.act("declare_winner", player=1)
    yield "Wilhelmina 1 wins!"
    service.start_game(names, "tough_luck", referee=True, dealer=players - 2)
    yield "How to play"
    service.act("play", card=12, count=3)
    yield "three 12s"
    service.act("move_pad", phones=True)
    blind = [{"hand": 0, "face_up": 0, "face_down": 2}] * players
    service.act("mend", turn=players - 1, players=blind)
    service.act("play", card=11)
    yield "picks up 4 cards"


WALKS = [
    *((players, percent, False) for players in range(2, 9) for percent in (100, 200)),
    *((players, 100, True) for players in (2, 4, 8)),
]


@pytest.mark.long
@pytest.mark.parametrize(("players", "percent", "made_up"), WALKS)
def test_every_moment_fits_every_screen(screens, service, players, percent, made_up):
    service.start_game(2, "tough_luck")
    looks = {"reduced_motion": "reduce", "made_up": made_up}
    kinds = {
        screens(**looks): [(360, 600), BARE_PHONE, BARE_SIDEWAYS, TABLET],
        screens(seat="Red", **looks): [(360, 600), BARE_SIDEWAYS, BARE_PHONE],
    }
    for screen in kinds:
        set_type_size(screen.page, percent)
    faults = {}
    for words in moments(service, players):
        for kind, (screen, sizes) in enumerate(kinds.items()):
            catch_up(screen, service)
            screen.shows(words)
            for size in sizes:
                resize(screen.page, size)
                found = layout_faults(screen.page)
                if made_up:
                    found += language_faults(screen.page)
                    found += wcag_faults(screen.page) if size == sizes[-1] and players == 4 else []
                elif screen.page.locator("html[data-flow]").count() != (percent > 100):
                    found.append("only larger type may make it scroll")
                if found:
                    faults[words, kind, size] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())
