"""Draws a table in front of a simulated camera, for the demo, the tests and the benchmarks."""
