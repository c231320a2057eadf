def clear_signals(signals):
    def overlap(a, b):
        return max(a[0], b[0]) < min(a[0] + a[1], b[0] + b[1])

    indexes = range(len(signals))
    return [
        i for i in indexes if not any(i != j and overlap(signals[i], signals[j]) for j in indexes)
    ]
