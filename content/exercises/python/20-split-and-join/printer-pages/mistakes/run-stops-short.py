def pages(request):
    wanted = []
    for part in request.split(","):
        if part.strip() == "":
            continue
        ends = part.split("-")
        if len(ends) == 1:
            wanted.append(int(part))
        else:
            wanted += list(range(int(ends[0]), int(ends[1])))
    return wanted
