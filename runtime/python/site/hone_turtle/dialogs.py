"""tkinter.simpledialog, asked in the cell's terminal. The end of the input is Cancel."""

from __future__ import annotations

import math


def askstring(title: str, prompt: str, **_: object) -> str | None:
    try:
        return input(f"{str(prompt or title).rstrip()} ")
    except EOFError:
        return None


def askfloat(
    title: str,
    prompt: str,
    initialvalue: float | None = None,
    minvalue: float | None = None,
    maxvalue: float | None = None,
    **_: object,
) -> float | None:
    lowest = -math.inf if minvalue is None else minvalue
    highest = math.inf if maxvalue is None else maxvalue
    while (answer := askstring(title, prompt)) is not None:
        if not answer.strip() and initialvalue is not None:
            return float(initialvalue)
        try:
            number = float(answer)
        except ValueError:
            print("Please type a number.")
            continue
        if number < lowest:
            print(f"The smallest allowed is {lowest}.")
        elif number > highest:
            print(f"The largest allowed is {highest}.")
        else:
            return number
    return None
