"""The term language: syntax tree and parser. Nothing here runs code."""
