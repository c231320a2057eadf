def water_received(rain, keeps, channels):
    sources = [a for a, _ in channels]

    def received(basin):
        total = rain[basin]
        for a, b in channels:
            if b == basin:
                total += max(0, received(a) - keeps) // sources.count(a)
        return total

    return [received(basin) for basin in range(len(rain))]
