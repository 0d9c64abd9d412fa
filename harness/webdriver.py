"""Runs a WebDriver server, for the browsers that Playwright does not drive."""

import subprocess
from contextlib import contextmanager, suppress

import requests

from harness.service import eventually


@contextmanager
def driven(command, open_window):
    """Gives the window once the server answers, and closes both afterwards."""

    def connect():
        with suppress(requests.ConnectionError):
            return open_window()

    with subprocess.Popen(command) as driver:
        try:
            window = eventually(connect)
            yield window
            window.call("", "DELETE")
        finally:
            driver.terminate()
