"""Tables, listings and results for other programs."""
