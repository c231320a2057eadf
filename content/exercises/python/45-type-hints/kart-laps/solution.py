from typing import Optional


def read_time(text: str) -> Optional[int]:
    if text.isdigit():
        return int(text)
    return None


def read_lap(line: str) -> tuple[str, Optional[int]]:
    kart, time = line.split()
    return kart, read_time(time)


def best_laps(lines: list[str]) -> dict[str, int]:
    best: dict[str, int] = {}
    for line in lines:
        kart, time = read_lap(line)
        if time is None:
            continue
        if kart not in best or time < best[kart]:
            best[kart] = time
    return best


# Leave everything below as it is. Hone uses it to try out your code.
def try_laps(lines):
    return [repr(read_lap(line)) for line in lines], best_laps(lines)
