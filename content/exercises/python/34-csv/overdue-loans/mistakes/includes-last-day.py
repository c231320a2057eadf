import csv


def overdue(filename, allowed):
    late = []
    with open(filename, encoding="utf-8", newline="") as file:
        for loan in csv.DictReader(file):
            if loan["returned"] == "no" and int(loan["days"]) >= allowed:
                late.append(loan)
    late.sort(key=lambda loan: int(loan["days"]), reverse=True)
    return [loan["title"] for loan in late]
