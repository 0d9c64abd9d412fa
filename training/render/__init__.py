"""Renders seeded, labelled pictures of dice among a table's clutter."""
