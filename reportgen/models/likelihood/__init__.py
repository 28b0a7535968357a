"""What every family that is fitted by maximum likelihood shares. Each is a `Law`."""
