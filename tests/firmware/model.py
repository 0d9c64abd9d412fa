"""Checks the tray's printed parts in OpenSCAD. Only .ci/steps/tray-model runs this file."""

import re
import subprocess

import numpy as np
import pytest

from harness.pico import ROOT


@pytest.fixture
def draw(tmp_path):
    def triangles(file, *settings):
        """Returns the corners of each triangle of what a file draws."""
        stl, flags = tmp_path / "drawn.stl", [f"-D{setting}" for setting in settings]
        command = ["openscad", "--hardwarnings", *flags, "-o", stl, ROOT / "firmware/model" / file]
        said = subprocess.run(command, capture_output=True, text=True).stderr
        assert not re.search("ERROR|WARNING", said), said
        corners = [] if "top level object is empty" in said else stl.read_text().split("vertex")[1:]
        return np.array([text.split()[:3] for text in corners], float).reshape(-1, 3, 3)

    return triangles


@pytest.mark.parametrize("check", ["sensors", "leads", "base", "dice", "parts", "webs"])
def test_nothing_collides_and_no_wall_is_too_thin(draw, check):
    assert len(draw("checks.scad", f'check="{check}"')) == 0


@pytest.mark.parametrize("pip_pitch", [4, 4.8])
@pytest.mark.parametrize("check", ["leads", "base"])
def test_that_holds_for_other_dice(draw, check, pip_pitch):
    assert len(draw("checks.scad", f'check="{check}"', f"pip_pitch={pip_pitch}")) == 0


@pytest.mark.parametrize(
    ("check", "mistake"),
    [
        ("sensors", "pitch=3.5"),
        ("leads", "turns=[0,0,0,0,0]"),
        ("base", "slot=0.4"),
        ("dice", "gap=0.5"),
        ("parts", "fit=-0.2"),
        ("webs", "slot=1.3"),
    ],
)
def test_each_check_finds_a_mistake(draw, check, mistake):
    assert len(draw("checks.scad", f'check="{check}"', mistake)) > 0


@pytest.mark.parametrize("part", ["test", "base", "stand", "funnel"])
def test_each_part_prints_as_it_stands_with_no_bridge(draw, part):
    corners = draw("tray.scad", f'part="{part}"')
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=1) / 2
    hangs = normals[:, 2] < -2 * areas * np.sin(np.radians(46))
    on_the_bed = corners[:, :, 2].max(axis=1) < corners[:, :, 2].min() + 0.02
    assert areas[on_the_bed].sum() > 300
    assert areas[hangs & ~on_the_bed].sum() < 1  # square millimetres
