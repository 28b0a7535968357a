"""A model's checks: in brief for the manuscript, in full for the review sheet."""
