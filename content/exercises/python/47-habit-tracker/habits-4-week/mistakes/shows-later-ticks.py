from datetime import date, timedelta

ONE_DAY = timedelta(days=1)


def run_ending(ticks: set[date], day: date) -> int:
    """Count the ticked days in a row, going back from this one."""
    length = 0
    while day in ticks:
        length += 1
        day -= ONE_DAY
    return length


class Tracker:
    def __init__(self) -> None:
        self.habits: dict[str, set[date]] = {}
        self.day = date.today()

    def ticks_of(self, name: str) -> set[date]:
        if name == "":
            raise ValueError("which habit?")
        if name not in self.habits:
            raise ValueError(f"no habit called {name}")
        return self.habits[name]

    def add(self, name: str) -> str:
        if name == "":
            raise ValueError("which habit?")
        if name in self.habits:
            raise ValueError(f"{name} is already a habit")
        self.habits[name] = set()
        return f"Added {name}"

    def remove(self, name: str) -> str:
        self.ticks_of(name)  # refuses a name that is no habit
        del self.habits[name]
        return f"Removed {name}"

    def checklist(self) -> str:
        if len(self.habits) == 0:
            return "No habits yet"
        lines = []
        for name in sorted(self.habits):
            box = "[x]" if self.day in self.habits[name] else "[ ]"
            lines.append(f"{box} {name}")
        return "\n".join(lines)

    def choose_day(self, text: str) -> str:
        try:
            self.day = date.fromisoformat(text)
        except ValueError:
            raise ValueError("give a real date, like 2025-03-09") from None
        return self.day.strftime("%A %Y-%m-%d")

    def tick(self, name: str) -> str:
        ticks = self.ticks_of(name)
        if self.day in ticks:
            raise ValueError(f"{name} is already ticked")
        ticks.add(self.day)
        return f"Ticked {name}"

    def untick(self, name: str) -> str:
        ticks = self.ticks_of(name)
        if self.day not in ticks:
            raise ValueError(f"{name} is not ticked")
        ticks.discard(self.day)
        return f"Unticked {name}"

    def streak(self, name: str) -> str:
        ticks = self.ticks_of(name)
        last = self.day if self.day in ticks else self.day - ONE_DAY
        runs = [run_ending(ticks, day) for day in ticks if day <= self.day]
        return f"{name}: current {run_ending(ticks, last)}, best {max([0] + runs)}"

    def mark(self, name: str, day: date) -> str:
        if day > self.day and day not in self.habits[name]:
            return "-"
        return "x" if day in self.habits[name] else "."

    def week(self) -> str:
        if len(self.habits) == 0:
            return "No habits yet"
        monday = self.day - timedelta(days=self.day.weekday())
        days = [monday + timedelta(days=offset) for offset in range(7)]
        width = max(len(name) for name in self.habits)
        lines = [f"Week of {monday}", " " * width + " M T W T F S S"]
        for name in sorted(self.habits):
            marks = [self.mark(name, day) for day in days]
            score = f"{marks.count('x')}/{self.day.weekday() + 1}"
            lines.append(f"{name:<{width}} {' '.join(marks)} {score}")
        return "\n".join(lines)


def answer(tracker: Tracker, command: str, rest: str) -> str:
    if command == "add":
        return tracker.add(rest)
    if command == "remove":
        return tracker.remove(rest)
    if command == "list":
        return tracker.checklist()
    if command == "day":
        return tracker.choose_day(rest)
    if command == "tick":
        return tracker.tick(rest)
    if command == "untick":
        return tracker.untick(rest)
    if command == "streak":
        return tracker.streak(rest)
    if command == "week":
        return tracker.week()
    raise ValueError(f"unknown command {command}")


def main() -> None:
    tracker = Tracker()
    while True:
        words = input().split()
        if len(words) == 0:
            continue
        command, rest = words[0], " ".join(words[1:])
        if command == "quit":
            break
        try:
            print(answer(tracker, command, rest))
        except ValueError as error:
            print(f"Error: {error}")


if __name__ == "__main__":
    main()
