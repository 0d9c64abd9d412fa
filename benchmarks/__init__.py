"""Measures the product, as ratios within one run. Run `python -m benchmarks`."""
