"""The words that import recognises: those of every language's `import.toml`, all at once."""

from deadringer import languages

BY_TAG = {tag: languages.data(tag, "import") for tag in languages.installed()}


def any_of(*kinds: str) -> str:
    """A pattern for one word of any of these kinds."""
    lists = (each.get("words", {}).get(kind, "") for each in BY_TAG.values() for kind in kinds)
    return f"(?:{'|'.join(' '.join(lists).split())})"
