def pages(request):
    wanted = []
    for part in request.split(","):
        ends = part.split("-")
        for page in range(int(ends[0]), int(ends[-1]) + 1):
            wanted.append(page)
    return wanted
