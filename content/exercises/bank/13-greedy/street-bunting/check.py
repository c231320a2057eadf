def mostly_one_colour():
    return ["zaebzdzcaz" * 7000]
