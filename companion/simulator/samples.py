"""The old home of `harness.samples`."""

from harness.samples import photos

__all__ = ["photos"]
