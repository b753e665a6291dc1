"""Whoever plays along without a seat. It lives in memory, and only its summaries are logged."""
