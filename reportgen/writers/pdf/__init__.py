"""The report as PDF. Import nothing here: the second process loads `pages` alone."""
