def readings(digits, pages):
    found = []
    entry = []

    def read_from(start, previous):
        if start == len(digits):
            found.append(entry.copy())
            return
        if digits[start] == "0":
            return
        for end in range(start + 1, len(digits) + 1):
            page = int(digits[start:end])
            if page > pages:
                break
            if page >= previous:
                entry.append(page)
                read_from(end, page)
                entry.pop()

    read_from(0, 0)
    return found
