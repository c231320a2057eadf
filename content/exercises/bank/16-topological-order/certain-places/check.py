def strung_out_field():
    n = 50_000
    runner = [i * 31_337 % n for i in range(n)]
    sightings = [(runner[i - 1], runner[i]) for i in range(n - 2, 0, -1)]
    return [n, sightings + [(runner[-3], runner[-1])]]
