"""A prepared sheet, played later: the daily and challenges. Neither needs a live room."""
