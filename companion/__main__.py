"""Runs the commands as `python -m companion`."""

from companion.cli import main

main(prog_name="companion")
