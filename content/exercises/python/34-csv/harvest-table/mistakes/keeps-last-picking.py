import csv
import io


def harvest_table(pickings):
    totals = {}
    for crop, bed, kilos in pickings:
        by_bed = totals.setdefault(crop, {})
        by_bed[bed] = kilos
    beds = sorted({bed for crop, bed, kilos in pickings})

    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["crop"] + beds)
    for crop in sorted(totals):
        writer.writerow([crop] + [totals[crop].get(bed, "") for bed in beds])
    return file.getvalue()
