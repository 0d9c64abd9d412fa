"""Holds each game's rules as functions of immutable state, with no disk, sensor or clock."""
