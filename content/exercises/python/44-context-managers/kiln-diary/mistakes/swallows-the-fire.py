class Firing:
    def __init__(self, diary):
        self.diary = diary
        self.pots = []

    def add(self, pot):
        self.pots.append(pot)

    def __enter__(self):
        self.diary.append("lit")
        return self

    def __exit__(self, kind, error, traceback):
        if error is None:
            self.diary.append(f"fired {len(self.pots)}")
        else:
            self.diary.append(f"lost {len(self.pots)}: {error}")
        return True


# Leave everything below as it is. Hone uses it to try out your code.
def work(loads):
    diary = []
    try:
        for load in loads:
            with Firing(diary) as firing:
                for pot in load:
                    if pot == "crack":
                        raise ValueError("cracked")
                    if pot == "smoke":
                        raise RuntimeError("fire")
                    firing.add(pot)
    except RuntimeError:
        diary.append("alarm")
    return diary
