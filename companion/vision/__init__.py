"""Reads dice in pictures, and finds throws in frames. It uses no device, thread or clock."""
