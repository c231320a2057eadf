from contextlib import contextmanager


@contextmanager
def dimmed(lights, level):
    before = lights["level"]
    lights["level"] = level
    try:
        yield
    finally:
        lights["level"] = before


# Leave everything below as it is. Hone uses it to try out your code.
def perform(start, first, second, mishap):
    lights = {"level": start}
    seen = []
    try:
        with dimmed(lights, first):
            seen.append(f"scene {lights['level']}")
            with dimmed(lights, second):
                seen.append(f"song {lights['level']}")
                if mishap:
                    raise ValueError("a rope snapped")
            seen.append(f"scene {lights['level']}")
    except ValueError:
        seen.append("mishap")
    seen.append(f"end {lights['level']}")
    return seen
