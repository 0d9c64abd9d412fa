"""The demo's tray under its former name, until the command imports it from the simulator."""

from companion.simulator.tray import SimulatedTray

__all__ = ["SimulatedTray"]
