"""Runs the button panel, which is two buttons, eight lamps and a buzzer on the Pi's pins."""
