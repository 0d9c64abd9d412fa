"""Reads the cameras. Only `service` and `addresses` can be imported without loading OpenCV."""
