"""Holds the version, which the package's metadata takes from here."""

VERSION = "1.1.0"
