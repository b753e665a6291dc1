"""The link: a public address for a server on somebody's own computer."""
