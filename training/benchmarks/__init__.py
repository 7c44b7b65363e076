"""Times the product beside its peers: python -m training.benchmarks DATA."""
