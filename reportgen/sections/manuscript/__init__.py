"""The report around the analyses: its outline, titles, captions and conclusion."""
