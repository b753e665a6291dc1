"""What every request passes: origins, addresses, sizes and rates."""
