"""中介效应: the equations, the path diagram, and the effects along the paths."""
