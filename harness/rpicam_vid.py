"""Stands in for rpicam-vid, and takes its options and focuses as the real one does."""

import argparse
import json
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
FLAGS = ["-n --nopreview", "--flush", "--hflip", "--vflip", "--list-cameras"]
VALUES = ["-t --timeout", "-q --quality", "-o --output", "--codec", "--camera", "--mode", "--ev"]
VALUES += ["--width", "--height", "--framerate", "--exposure", "--metering", "--shutter", "--gain"]
VALUES += ["--autofocus-mode", "--lens-position", "--flicker-period"]


class Once(argparse.Action):
    """An option of this kind may be given only once, as in the real program."""

    def __call__(self, parser, given, value, spelling):
        if getattr(given, self.dest) is not None:
            name = self.option_strings[-1]
            sys.exit(f"ERROR: *** option '{name}' cannot be specified more than once ***")
        setattr(given, self.dest, value or True)


def options():
    parser = argparse.ArgumentParser()
    for names in FLAGS + VALUES:
        parser.add_argument(*names.split(), action=Once, nargs=0 if names in FLAGS else None)
    given, unknown = parser.parse_known_args()
    if unknown:
        sys.exit(f"ERROR: *** unrecognised option '{unknown[0]}' ***")
    given.autofocus_mode = given.autofocus_mode or (
        "manual" if given.lens_position else "continuous"
    )
    if given.autofocus_mode != "manual":
        given.lens_position = None
    return given


def send(jpeg):
    sys.stderr.write("frame\n" * 2000)  # A reader that leaves this pipe full stops the camera.
    sys.stdout.buffer.write(jpeg)
    sys.stdout.flush()
    time.sleep(0.02)


def main():
    given, moved = options(), HERE / "moved"
    if given.list_cameras:
        print(f"Available cameras\n0 : {(HERE / 'sensor').read_text()} [4608x2592] (/base/soc)")
        return
    with (HERE / "runs").open("a") as runs:
        print(json.dumps(vars(given)), file=runs)
    if given.autofocus_mode != "manual":
        moved.unlink(missing_ok=True)
    while not (HERE / "fail").exists():
        send((moved if moved.exists() else HERE / "picture").read_bytes())
    (HERE / "fail").unlink()
    sys.exit("ERROR: Device timeout detected, attempting a restart!!!")


if __name__ == "__main__":
    main()
