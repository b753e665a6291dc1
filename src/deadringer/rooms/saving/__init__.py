"""From a room's decisions to its log and back, and how long that is kept."""
