"""What is said of panels: their extent, their models, and differences in differences."""
