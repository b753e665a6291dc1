"""Points and standings, always worked out afresh."""
