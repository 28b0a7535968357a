"""Tables of coefficients: of one model, and of several side by side."""
