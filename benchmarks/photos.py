"""The real photos' old home."""

from companion.simulator.samples import Photo, photos

__all__ = ["Photo", "photos"]
