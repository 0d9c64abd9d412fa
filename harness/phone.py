"""Runs Chromium as the spare phone, with a film for its camera. It distrusts the certificate."""

from collections import deque
from contextlib import suppress

from playwright.sync_api import Error

from harness.chromium import HOST, PHONE, chromium
from harness.films import drawn_frames, write_camera_film
from harness.service import CODE


def chromium_with_camera(film):
    return chromium(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
        "--disable-gpu",  # With no GPU at hand it would simulate one, which is far slower.
    )


def open_phone(browser, service, link=None, *, allow_camera=True):
    """Follows the QR code's link, taps past the browser's own warning, and gives the page."""
    context = browser.new_context(
        viewport=dict(zip(("width", "height"), PHONE, strict=True)),
        permissions=["camera"] if allow_camera else [],
    )
    context.set_default_timeout(20_000)
    page = context.new_page()
    page.goto(link or f"http://{HOST}:{service.port}/phone?code={CODE}")
    with suppress(Error):  # Playwright takes the warning for a page that failed to load.
        page.get_by_role("link", name="Go on to the camera").click()
    page.get_by_role("button", name="Advanced").click()
    page.get_by_role("link", name="Proceed").click()
    page.wait_for_url("https://*/phone")
    return page


def show_dice_lying(film):
    """Makes the film a still picture of a 3 and a 4."""
    ((picture, _),) = deque(drawn_frames((3, 4)), maxlen=1)
    write_camera_film(film, [(picture, 0)], tail=1)


def roll_under(page, film, *rolls):
    """Rolls dice under a phone that shows dice lying, once the table has read those.

    Waiting for that keeps a table that is slow to start from missing the first roll.
    """
    page.locator(".mark").first.wait_for(timeout=60_000)
    write_camera_film(film, drawn_frames(*rolls), lead=4, tail=60)
    page.reload()
