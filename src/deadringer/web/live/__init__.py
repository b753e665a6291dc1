"""A room's WebSocket: receiving and sending."""
