"""Finds the errors in a line, names them and explains them."""
