"""Whether everything that the release said is still said. Added fields are welcome."""

# These move on with the clock.
INSTANTS = {"deadline", "paused_at", "shown_at"}


def unsaid(then, now, path=""):
    """Each place where `now` has lost or changed something of `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif not (key in INSTANTS and value and now[key]):
                yield from unsaid(value, now[key], f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from unsaid(*pair, f"{path}[{index}]")
    elif (type(then), then) != (type(now), now):
        yield f"{path} was {then!r} and is {now!r}"
