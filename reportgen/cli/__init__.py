"""The command line. Each command imports what it needs when it runs, so that start-up stays short."""

from reportgen.cli.process import main

__all__ = ["main"]
