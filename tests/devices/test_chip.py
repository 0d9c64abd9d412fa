"""Tests that the panel finds the gpiochip with the Pi's pins."""

import sys
from types import SimpleNamespace

import pytest
from gpiozero.pins.local import LocalPiFactory

from companion.devices.panel import chip
from companion.errors import DeviceError

PI_5 = {11: "gpio-brcmstb@107d517c00", 12: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}
PI_4 = {0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}


class Lgpio(SimpleNamespace):
    """This stands in for lgpio under the real gpiozero. A missing chip can't be opened."""

    error = type("error", (Exception,), {})

    def gpiochip_open(self, number):
        if number not in self.labels:
            raise self.error("can not open gpiochip")
        self.opened.append(number)
        return number

    def gpiochip_close(self, handle):
        self.opened.remove(handle)

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def __getattr__(self, constant):
        if not constant.isupper():
            raise AttributeError(constant)
        return constant


@pytest.fixture
def boot(tmp_path, monkeypatch):
    def boot_with(labels):
        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()
        monkeypatch.setitem(sys.modules, "lgpio", Lgpio(labels=labels, opened=[]))
        return sys.modules["lgpio"]

    monkeypatch.setattr(chip, "_DEVICES", tmp_path)
    monkeypatch.setattr(LocalPiFactory, "_get_revision", lambda _: 0xD04170)
    yield boot_with
    sys.modules.pop("gpiozero.pins.lgpio", None)


@pytest.mark.parametrize(
    ("labels", "named", "used"), [(PI_5, None, 15), (PI_4, None, 0), (PI_5, 12, 12)]
)
def test_the_pins_chip_is_found_by_its_label_unless_one_is_named(boot, labels, named, used):
    lgpio = boot(labels)
    assert chip.pin_factory(named).chip == used
    assert lgpio.opened == [used]


@pytest.mark.parametrize(("named", "cause"), [(None, "No gpiochip has"), (4, "gpiochip4 can't")])
def test_a_missing_chip_is_not_called_a_missing_library(boot, named, cause):
    boot({0: "INT34C5:00"})
    with pytest.raises(DeviceError, match=cause):
        chip.pin_factory(named)
