from datetime import date, timedelta


def last_day(made, keeps):
    first = date.fromisoformat(made)
    last = first + timedelta(days=keeps - 1)
    return last
