"""What the formats share: the run of blocks, fitted tables and the layout templates."""
