"""The suites of the benchmark. Each module has a `measure` function that yields its results."""
