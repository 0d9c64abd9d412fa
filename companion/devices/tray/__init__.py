"""Reads the serial dice tray."""
