"""The closed tree that every format is written from."""
