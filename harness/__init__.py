"""The tests and the benchmarks drive the real product through these helpers and stand-ins."""
