"""Serves the web application: its routes, access to them, and the live stream."""
