"""The real photos' old home."""

from harness.samples import Photo, photos

__all__ = ["Photo", "photos"]
