from datetime import datetime


def tidy_dates(written):
    days = []
    for text in written:
        try:
            days.append(datetime.strptime(text, "%d/%m/%Y").date())
        except ValueError:
            continue
    return [day.strftime("%a %d %b %Y") for day in sorted(days)]
