"""Runs Debian in QEMU, as the system of a Pi that is set up as hardware.md says."""
