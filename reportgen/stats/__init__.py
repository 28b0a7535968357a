"""The statistics: arrays in, values out."""
