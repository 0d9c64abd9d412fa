"""Connects cameras, the serial tray and the button panel to the Table."""
