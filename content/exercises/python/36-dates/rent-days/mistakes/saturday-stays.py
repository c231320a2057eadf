from datetime import date, timedelta

FRIDAY = 5


def next_month(year, month):
    return (year + 1, 1) if month == 12 else (year, month + 1)


def days_in_month(year, month):
    later_year, later_month = next_month(year, month)
    return (date(later_year, later_month, 1) - date(year, month, 1)).days


def rent_days(first, count):
    start = date.fromisoformat(first)
    year, month = start.year, start.month
    payments = []
    for _ in range(count):
        due = date(year, month, min(start.day, days_in_month(year, month)))
        while due.weekday() > FRIDAY:
            due -= timedelta(days=1)
        payments.append(due.isoformat())
        year, month = next_month(year, month)
    return payments
