"""Tests how the pages are drawn, also under a translator, which rewrites their text nodes."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import catch_up

pytestmark = pytest.mark.slow

# This translates into capitals, and goes on to each text that appears later, as browsers do.
TRANSLATE = """(manner) => {
    const done = new WeakMap();
    const text = (words) => {
        const node = new Text(words.toUpperCase());
        done.set(node, node.data);
        return node;
    };
    const font = (words) => {
        const element = document.createElement("font");
        element.append(text(words));
        return element;
    };
    const manners = {
        wraps: (node) => node.replaceWith(font(node.data)),
        replaces: (node) => node.replaceWith(text(node.data)),
        rewrites: (node) => done.set(node, (node.data = node.data.toUpperCase())),
        merges: (node) => {
            const {parentElement: parent} = node;
            if (parent.childElementCount) node.replaceWith(font(node.data));
            else parent.replaceChildren(font(parent.textContent));
        },
    };
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            const fresh = node.isConnected && node.data.trim() && done.get(node) !== node.data;
            if (fresh && node.parentElement.translate) manners[manner](node);
        }
    };
    const changes = {subtree: true, childList: true, characterData: true};
    new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
    translate();
}"""
WORDS = "() => document.querySelector('main').textContent.replace(/\\s+/g, '')"
SAME = f"(wanted) => ({WORDS})() === wanted"


@pytest.mark.clocked
@pytest.mark.heavy
def test_figures_stay_right_and_words_still_translate(screens, service):
    names = ["ANN", "BO", "CY"]
    service.start_game(names)
    plain = screens(reduced_motion="reduce")
    translated = {}
    for manner in ("wraps", "replaces", "rewrites", "merges"):
        translated[manner] = screens(reduced_motion="reduce")
        catch_up(translated[manner], service)
        translated[manner].page.evaluate(TRANSLATE, manner)
    for step in (
        lambda: service.roll(7),
        lambda: service.roll(7, 7, 7),
        lambda: service.act("pacardy", player=1),
        lambda: service.roll(5),
        lambda: service.act("win_hand", player=0),
        lambda: service.start_game(names, "tough_luck", referee=True),
        lambda: service.act("play", card=5),
        lambda: service.act("play", card=9, count=2),
    ):
        step()
        catch_up(plain, service)
        wanted = plain.page.evaluate(WORDS).upper()
        for screen in translated.values():
            screen.page.wait_for_function(SAME, arg=wanted)
    translated["merges"].tap("MENU")
    expect(translated["merges"].page.get_by_role("dialog")).to_contain_text("NEW GAME")


def test_a_name_is_not_translated(tablet):
    tablet.page.evaluate(TRANSLATE, "wraps")
    expect(tablet.page.locator(".prompt")).to_contain_text("Red DEALS")


def test_drawing_may_not_write_to_the_store(tablet):
    refusal = tablet.page.evaluate(
        """async () => {
            const {observable, onDraw} = await import("/static/core/store.js");
            const some = observable({field: 0});
            return new Promise((tell) => onDraw(() => {
                try { some.field = 1; tell("written"); } catch (error) { tell(error.message); }
            }));
        }"""
    )
    assert refusal == "Drawing must not write to the store: field"
