"""Makes the manual's pictures again: `.venv/bin/python -m docs.retake`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from companion import read_dice
from companion.vision.annotate import annotate
from harness.chromium import PHONE, chromium, open_page
from harness.renders import RED, WHITE, Still
from harness.screen import Screen
from harness.service import Service

PICTURES = Path(__file__).with_name("pictures")


def screens(service: Service) -> None:
    service.start_game(["Ann", "Bo", "Cy", "Dee"], hands=3)
    service.roll(7, 7, 7)
    service.act("win_hand", player=2)
    for dice in ((2, 5), (4, 4), (6, 1), (3, 2), (5, 6), (3, 4)):
        service.act("roll", dice=dice)
    service.act("pacardy", player=1)
    with chromium() as browser:
        table = open_page(browser, service, reduced_motion="reduce")
        phone = open_page(browser, service, PHONE, reduced_motion="reduce")
        Screen(phone).tap("Ann")
        for name, page in {"table": table, "phone": phone}.items():
            page.wait_for_timeout(6000)  # until the 7 button stops asking "another?"
            page.screenshot(path=PICTURES / f"{name}.png")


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
    with TemporaryDirectory() as folder:
        running = Service(Path(folder))
        try:
            screens(running)
        finally:
            running.kill()
