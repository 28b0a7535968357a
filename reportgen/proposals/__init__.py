"""What we make of a data file that has no spec yet. `init` and the page both start from it."""
