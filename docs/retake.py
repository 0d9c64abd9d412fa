"""Makes the manual's pictures again: `.venv/bin/python -m docs.retake`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from companion import read_dice
from companion.vision.annotate import annotate
from harness.chromium import PHONE, chromium, open_page
from harness.renders import RED, WHITE, Still
from harness.screen import Screen
from harness.service import Service
from harness.tray import Tray

PICTURES = Path(__file__).with_name("pictures")


def screens(service: Service, tray: Tray) -> None:
    service.start_game(["Ann", "Bo", "Cy", "Dee"], hands=3, start_on_seven=True)
    service.roll(7, 7, 7)
    service.act("win_hand", player=2)
    tray.roll((4, 4), (3, 2), (2, 5), (6, 1), (2, 2), (5, 2), (4, 5))
    with chromium() as browser:
        table = Screen(open_page(browser, service, reduced_motion="reduce"))
        phone = Screen(open_page(browser, service, PHONE, reduced_motion="reduce"))
        phone.tap("Ann")
        table.shows("3 sevens")
        table.page.screenshot(path=PICTURES / "roll.png")
        tray.roll((3, 4))
        service.act("pacardy", player=1)
        for name, screen in {"table": table, "phone": phone}.items():
            screen.shows_money(109, 113, 133, 109)
            screen.page.screenshot(path=PICTURES / f"{name}.png")


def dice() -> None:
    still = Still(seed=2, size=56, tilt=12)
    still.add(3, -0.9, 0.4)
    still.add(4, 0.9, -0.3)
    cv2.imwrite(str(PICTURES / "dice.jpg"), still.shoot())
    still.add(6, 0.5, 1.5, body=RED, ink=WHITE)
    still.add(5, -2.75, -1.2)
    picture = cv2.resize(still.shoot(), None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)
    cv2.imwrite(str(PICTURES / "annotated.jpg"), annotate(picture, read_dice(picture)))


if __name__ == "__main__":
    dice()
    with TemporaryDirectory() as folder, closing(Tray()) as plugged_in:
        running = Service(Path(folder), "--tray", plugged_in.port)
        try:
            screens(running, plugged_in)
        finally:
            running.kill()
