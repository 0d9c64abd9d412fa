"""Tests the camera page on a phone."""

import re

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE
from harness.service import eventually, free_port

pytestmark = pytest.mark.slow


def test_two_taps_mark_the_area_and_the_first_one_shows(screens, serve):
    demo = serve(command="demo")
    phone = screens(PHONE, "/camera", of=demo, has_touch=True)
    picture = phone.page.locator(".viewfinder")
    expect(picture).to_be_visible()
    expect(phone.page.locator(".verdict")).to_contain_text(re.compile(r"Counted \d \+ \d"))
    phone.tap("Mark the rolling area")
    expect(picture).to_be_in_viewport(ratio=0.95)
    box = picture.bounding_box()
    picture.tap(position={"x": box["width"] * 0.2, "y": box["height"] * 0.2})
    phone.shows("Now the opposite corner")
    mark = phone.page.locator(".corner").bounding_box()
    assert mark["x"] < box["x"] + box["width"] * 0.2 < mark["x"] + mark["width"]
    picture.tap(position={"x": box["width"] * 0.9, "y": box["height"] * 0.8})
    area = eventually(lambda: demo.get("/api/camera")["area"])
    assert area == pytest.approx([0.2, 0.2, 0.9, 0.8], abs=0.02)


def test_the_address_box_reopens_with_the_address(screens):
    host, label = f"127.0.0.1:{free_port()}", "Or a network camera’s address"
    phone = screens(PHONE, "/camera")
    phone.tap("Choose the camera")
    phone.fill(label, f"http://me:s3cret@{host}/video")
    phone.tap("Use this address")
    phone.shows("No pictures come from the camera")
    phone.tap("Choose the camera")
    expect(phone.page.get_by_label(label)).to_have_value(f"http://me:s3cret@{host}/video")
    other = screens(PHONE, "/camera")
    other.tap("Choose the camera")
    expect(other.page.get_by_label(label)).to_have_value(f"http://{host}/video")
