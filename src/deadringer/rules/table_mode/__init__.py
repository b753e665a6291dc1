"""Table mode: a game played on paper, of which one device hears only the outcomes."""
