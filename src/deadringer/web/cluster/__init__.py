"""Being one node of several."""
