"""Terms and a data set in, a design matrix out."""
