"""Checks what `python -m training --tiny` has left in build/."""

from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from training.networks import Face, Finder

WORK = Path(__file__).parents[2] / "build" / "training-tiny"
CHECKPOINTS = {"finder": "finder.pt", "face": "face-self-paced.pt"}


@pytest.mark.parametrize(("name", "kind", "side"), [("finder", Finder, 96), ("face", Face, 64)])
def test_opencv_gives_what_the_trained_network_gives(name, kind, side):
    network = kind().eval()
    network.load_state_dict(torch.load(WORK / CHECKPOINTS[name])[1][0])
    exported = cv2.dnn.readNetFromONNX(str(WORK / f"{name}.onnx"))
    picture = np.random.default_rng(0).standard_normal((1, 3, side, side), np.float32)
    exported.setInput(picture)
    with torch.no_grad():
        assert np.allclose(exported.forward(), network(torch.from_numpy(picture)), atol=1e-3)
