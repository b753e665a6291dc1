"""What a game is made of, and the events that change it. These are the stored types."""
