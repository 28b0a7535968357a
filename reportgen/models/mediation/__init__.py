"""Mediation: a system of regressions on the same rows, and the effects along its paths."""
