"""The tables, figures and sentences that the kinds of analysis share. No statistics."""
