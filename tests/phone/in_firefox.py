"""Tests the camera's pages in an old Firefox. `.ci/steps/firefox` prepares and runs this."""

import os
from pathlib import Path

import pytest
import requests

from harness.service import CODE, eventually, free_port
from harness.webdriver import driven

PREFERENCES = {
    "media.navigator.streams.fake": True,  # Its camera shows one colour, which slowly changes.
    "media.navigator.permission.disabled": True,
}
CLICK = """const [label] = arguments;
    const button = [...document.querySelectorAll("button:enabled, label")]
        .find((each) => each.textContent.trim() === label);
    button?.click();
    return Boolean(button);"""


class Firefox:
    def __init__(self, port, program):
        options = {"binary": str(program), "args": ["-headless"], "prefs": PREFERENCES}
        wanted = {"acceptInsecureCerts": True, "moz:firefoxOptions": options}
        self._session = f"http://127.0.0.1:{port}/session"
        begun = self.call("", capabilities={"alwaysMatch": wanted})
        self._session += "/" + begun["sessionId"]
        self.version = begun["capabilities"]["browserVersion"]

    def call(self, path, method="POST", **body):
        answer = requests.request(
            method, self._session + path, json=body, timeout=120, proxies={"http": None}
        )
        assert answer.ok, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def tap(self, label):
        eventually(lambda: self.run(CLICK, label))

    def shows(self, text):
        eventually(lambda: text in self.run("return document.body.innerText"))


@pytest.fixture(scope="module")
def firefox():
    port, programs = free_port(), Path(os.environ["FIREFOX"])

    command = [programs / "geckodriver", f"--port={port}"]
    with driven(command, lambda: Firefox(port, programs / "FirefoxApp" / "firefox")) as window:
        yield window


def test_it_is_the_oldest_that_is_promised(firefox):
    readme = (Path(__file__).parents[2] / "README.md").read_text()
    assert f"Firefox {firefox.version.partition('.')[0]}" in " ".join(readme.split())


def test_it_is_the_camera(firefox, serve):
    service = serve("--camera", "phone")
    service.post("/api/camera", {"record": True})
    firefox.call("/url", url=service.secure_link())
    assert firefox.run("return 'requestVideoFrameCallback' in HTMLVideoElement.prototype") is False
    eventually(lambda: service.get("/api/camera")["kept_seconds"] > 5, 60)
    assert "starting again" not in service.log.read_text()
    firefox.run("document.querySelector('video').srcObject.getTracks()[0].stop()")
    eventually(lambda: "The phone " in service.log.read_text())
    kept = service.get("/api/camera")["kept_seconds"]
    eventually(lambda: service.get("/api/camera")["kept_seconds"] > kept + 1)


def test_the_camera_page_shows_the_demo_s_throws(firefox, serve):
    demo = serve(command="demo")
    firefox.call("/url", url=f"http://127.0.0.1:{demo.port}/?code={CODE}")
    firefox.call("/url", url=f"http://127.0.0.1:{demo.port}/camera")
    firefox.shows("Counted")
    eventually(lambda: firefox.run("return document.querySelector('.viewfinder img').naturalWidth"))
    firefox.tap("Pause")
    eventually(lambda: demo.source("camera")["status"] == "paused")
    firefox.tap("Choose the camera")
    firefox.shows("Use this address")
