"""Who is connected to a room, and what they are sent."""
