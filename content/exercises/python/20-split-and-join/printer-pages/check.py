def is_part(part):
    if not part.strip():
        return True
    ends = [end.strip() for end in part.split("-")]
    if len(ends) > 2 or not all(end.isdigit() and end[0] != "0" for end in ends):
        return False
    return int(ends[0]) <= int(ends[-1]) <= 99


def valid(request):
    return all(is_part(part) for part in request.split(","))
