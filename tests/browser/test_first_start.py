"""Tests what a family's own devices meet first: the address, the voice and the version."""

import pytest
from playwright.sync_api import expect

from companion.version import VERSION
from harness.service import eventually

pytestmark = pytest.mark.slow

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
WITH_VOICES = """(voices) => {
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => voices.map(([name, lang, marked, localService]) =>
        ({name, lang, default: marked, localService}));
    speechSynthesis.speak = (said) => (window.heard = [said.voice?.name ?? null, said.lang]);
}"""


def test_the_caller_has_the_system_s_voice_on_apple_devices_and_a_local_one_elsewhere(
    screens, service
):
    def heard(screen, *voices):
        screen.page.evaluate(WITH_VOICES, voices)
        screen.page.evaluate("import('/static/core/caller.js').then((c) => c.setCaller(true))")
        return eventually(lambda: screen.page.evaluate("window.heard"))

    other, apple = screens(), screens(user_agent=IPAD, locale="fr-FR")
    assert heard(other, ["Bubbles", "en-US", True, True], ["Samantha", "en-US", True, True]) == [
        None,
        "en-US",
    ]
    french = ["Thomas", "fr-FR", True, True]
    assert heard(apple, french, ["Bad News", "en-US", False, True]) == [None, "en-US"]
    online, local = ["Online", "en-US", True, False], ["Hazel", "en-GB", False, True]
    assert heard(other, online, local) == ["Hazel", "en-GB"]


def test_doesn_t_open_offers_the_other_addresses_and_settings_has_the_version(screens, service):
    tablet = screens(path="/settings")
    tablet.shows(f"version {VERSION}")
    # The table listens on one address here, so that one must stand in for a second.
    own = f"127.0.0.1:{service.port}"
    link = service.get("/api/link") | {"address": "http://10.8.0.6", "others": [f"http://{own}"]}
    tablet.page.route("**/api/link", lambda route: route.fulfill(json=link))
    service.start_game()
    tablet.page.goto("/")
    tablet.tap("Doesn’t open?")
    tablet.shows(own)
    drawing = tablet.page.get_by_alt_text(f"A QR code for http://{own}")
    expect(drawing).not_to_have_js_property("naturalWidth", 0)
