from datetime import datetime


def tidy_dates(written):
    days = set()
    for text in written:
        try:
            days.add(datetime.strptime(text, "%d/%m/%Y").date())
        except ValueError:
            continue
    return [day.strftime("%a %d %b %Y") for day in sorted(days)]
