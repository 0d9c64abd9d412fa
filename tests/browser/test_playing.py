from playwright.sync_api import expect

from harness.chromium import PHONE
from harness.service import CODE, eventually


def test_a_whole_game_across_a_tablet_and_two_phones(screens, service):
    tablet = screens()
    for seat, name in enumerate(("Ann", "Bo", "Cy"), 1):
        tablet.fill(f"Player {seat}", name)
    tablet.tap("A set number of hands", "Hands: one less", "Start the game")
    ann, bo = screens(seat="Ann"), screens(seat="Bo")
    tablet.shows("Ann deals 18 each, 2 aside. Bo starts.")
    tablet.tap("7")
    ann.shows("Pay 1¢")
    ann.hears("Seven! One cent each.")
    bo.tap("Pacardy card for Bo")
    tablet.shows_money(124, 125, 124)
    tablet.tap("Other roll", "First die: 2", "Second die: 6")
    ann.tap("I went out: Ann")
    tablet.shows_money(126, 125, 124)
    tablet.tap("Start hand 2")
    service.roll(7, 7)
    bo.shows("Pay 2¢")
    bo.tap("Pacardy card for Bo")
    bo.shows("Pays nothing")
    bo.tap("I went out: Bo", "The Pacardy card")
    for screen in (tablet, ann, bo):
        screen.shows("Bo wins!")
    tablet.shows_money(125, 127, 123)
    assert [roll["total"] for roll in service.rolls()] == [7, 8, 7, 7]
    tablet.shows("Do your coins match?")
    tablet.tap("Yes", "Rematch")
    ann.shows("Cy deals")


def test_a_player_is_asked_for_a_card_before_throwing_in(tablet, service):
    service.act("adjust", cents=[1, 1, 100])
    service.roll(7)
    tablet.hears("Red and Green: a Pacardy card, or you are out.")
    tablet.shows("Blue wins!")
    tablet.tap("Pacardy card for Red")
    tablet.shows_money(1, 0, 99)


def test_the_keyboard(tablet, service):
    tablet.page.keyboard.press("7")
    tablet.shows_money(124, 124, 124)
    tablet.page.keyboard.press("u")
    tablet.shows_money(125, 125, 125)
    tablet.page.keyboard.press("?")
    tablet.shows("A 7 was rolled")


def test_only_the_screen_that_turned_the_caller_on_speaks(tablet, screens, service):
    other = screens()
    for screen in (tablet, other):
        screen.page.evaluate(
            "window.said = []; speechSynthesis.speak = (u) => said.push(u.text); 0"
        )
    other.shows_money(125, 125, 125)
    tablet.tap("Caller off")
    service.roll(7)
    other.hears("Seven!")
    eventually(lambda: "Seven! One cent each." in tablet.page.evaluate("said"))
    assert other.page.evaluate("said") == []


def test_a_screen_without_the_code_watches_and_can_join(screens, service):
    service.start_game()
    watcher = screens(code=None)
    watcher.tap("7")
    watcher.shows("this screen is only watching")
    watcher.fill("Table code", "wrong")
    watcher.tap("Join the table")
    watcher.shows("That is not the table code.")
    watcher.fill("Table code", CODE.lower())
    watcher.tap("Join the table")
    expect(watcher.page.get_by_role("dialog")).to_be_hidden()
    watcher.tap("7")
    watcher.shows_money(124, 124, 124)


def test_names_in_any_script_or_with_markup_stay_text(screens, service):
    names = ["<img src=x onerror=f()>", "مريم", "小明 🎲"]
    service.start_game(names)
    service.roll(7)
    expect(screens().page.locator(".seat h2")).to_have_text(names)
    service.act("end_game")
    history = screens(PHONE, "/history")
    history.shows(names[0])
    expect(history.page.locator("main img")).to_have_count(0)


def test_the_history_has_charts_and_asks_before_deleting(screens, service):
    service.start_game(hands=1)
    service.roll(7, 5, 7)
    service.act("win_hand", player=1)
    history = screens(path="/history")
    history.shows("1 of 1")
    history.page.locator(".past a").click()
    history.shows("Everyone’s money")
    history.shows("Were the dice fair?")
    history.tap("Delete", "Cancel")
    assert service.game
    history.tap("Delete", "Delete it")
    history.shows("No games yet.")


def test_the_demo_s_camera_page_shows_throws_and_takes_a_rolling_area(screens, serve):
    demo = serve(command="demo")
    camera = screens(path="/camera", of=demo)
    camera.shows("the dice are simulated")
    expect(camera.page.get_by_text("This set-up is good")).to_be_visible(timeout=60_000)
    camera.tap("Done", "Mark the rolling area")
    camera.shows("Drag, or tap two corners")
    box = camera.page.locator(".viewfinder").bounding_box()
    camera.page.mouse.move(box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.1)
    camera.page.mouse.down()
    camera.page.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + box["height"] * 0.9)
    camera.page.mouse.up()
    area = eventually(lambda: demo.get("/api/camera")["area"])
    assert [round(share, 1) for share in area] == [0.2, 0.1, 0.8, 0.9]
    camera.tap("Pause")
    eventually(lambda: demo.source("camera")["status"] == "paused")
