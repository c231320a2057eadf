from datetime import date, timedelta

posted = date(2025, 1, 30)  # a Thursday
arrived = posted + timedelta(days=4)
print(arrived.isoformat())
print(arrived.weekday())
print((arrived - posted).days, posted.day)
