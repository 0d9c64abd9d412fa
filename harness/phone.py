"""Runs Chromium as the spare phone, with a film for its camera."""

import base64
import re
from collections import deque
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error

from companion.vision.files import to_jpeg
from harness.chromium import HOST, PHONE, chromium
from harness.films import drawn_frames, write_camera_film
from harness.service import CODE

STEPPED = Path(__file__).with_name("stepped_video.js").read_text()


def chromium_with_camera(film):
    return chromium(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
        "--disable-gpu",  # With no GPU at hand it would simulate one, which is far slower.
    )


def open_phone(browser, service, link=None, *, allow_camera=True, scripts=(STEPPED,)):
    """Gives the camera's page. With no `scripts`, its camera plays in real time.

    Given the QR code's link, the browser distrusts the certificate, and its warning is tapped past.
    """
    context = browser.new_context(
        viewport=dict(zip(("width", "height"), PHONE, strict=True)),
        permissions=["camera"] if allow_camera else [],
        ignore_https_errors=not link,
    )
    context.set_default_timeout(20_000)
    for script in scripts:
        context.add_init_script(script)
    page = context.new_page()
    page.goto(link or f"http://{HOST}:{service.port}/phone?code={CODE}")
    with suppress(Error):  # Playwright takes the warning for a page that failed to load.
        page.get_by_role("link", name="Go on to the camera").click()
    if link:
        page.get_by_role("button", name="Advanced").click()
        page.get_by_role("link", name="Proceed").click()
    page.wait_for_url("https://*/phone")
    return page


def show_dice_lying(film):
    """Makes the film a still picture of a 3 and a 4."""
    ((picture, _),) = deque(drawn_frames((3, 4)), maxlen=1)
    write_camera_film(film, [(picture, 0)], tail=1)


def roll_under(page, *rolls):
    """Rolls dice under the phone, once the table has its pictures. The last are left lying."""
    page.get_by_role("status").filter(has_text=re.compile("Good|No dice")).wait_for(timeout=60_000)
    frames = drawn_frames(*rolls, lead=0.5, rest=1.2, rate=15)
    page.evaluate(
        "(jpegs) => playFilm(jpegs)",
        [base64.b64encode(to_jpeg(picture, 92)).decode() for picture, _ in frames],
    )
