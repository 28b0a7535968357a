"""Findings in sentences. Nothing here reads a coefficient: each sentence words one computed finding."""
