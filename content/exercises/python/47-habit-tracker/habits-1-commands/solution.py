class Tracker:
    def __init__(self) -> None:
        self.habits: set[str] = set()

    def require(self, name: str) -> None:
        if name == "":
            raise ValueError("which habit?")
        if name not in self.habits:
            raise ValueError(f"no habit called {name}")

    def add(self, name: str) -> str:
        if name == "":
            raise ValueError("which habit?")
        if name in self.habits:
            raise ValueError(f"{name} is already a habit")
        self.habits.add(name)
        return f"Added {name}"

    def remove(self, name: str) -> str:
        self.require(name)
        self.habits.discard(name)
        return f"Removed {name}"

    def checklist(self) -> str:
        if len(self.habits) == 0:
            return "No habits yet"
        return "\n".join(f"[ ] {name}" for name in sorted(self.habits))


def answer(tracker: Tracker, command: str, rest: str) -> str:
    if command == "add":
        return tracker.add(rest)
    if command == "remove":
        return tracker.remove(rest)
    if command == "list":
        return tracker.checklist()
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
