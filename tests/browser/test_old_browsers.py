"""Tests what an old iPad needs of the pages. The linter checks the rest."""

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE

pytestmark = pytest.mark.slow


def test_a_browser_below_the_floor_is_told_so(tablet):
    notice = tablet.page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    tablet.page.add_init_script("delete window.HTMLDialogElement")
    tablet.page.reload()
    expect(notice).to_be_visible()
    expect(tablet.page.get_by_role("button")).to_have_count(0)


def test_a_player_s_phone_stays_awake_in_a_hand_by_webkit_s_rule(screens, service):
    service.start_game()
    service.act("start_hand")
    phone = screens(PHONE, seat="Red", film=True)
    phone.page.evaluate("delete AbortSignal.timeout")
    phone.tap("7")
    phone.shows_money(124, 124, 124)
    video = phone.page.locator("video")
    for name in ("paused", "muted", "loop"):
        expect(video).to_have_js_property(name, False)
    video.evaluate("(video) => { video.currentTime = 9 }")
    phone.page.wait_for_function("() => document.querySelector('video').currentTime < 5")
    service.act("end_game")
    expect(video).to_have_js_property("paused", True)
