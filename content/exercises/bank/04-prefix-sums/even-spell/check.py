def long_history():
    return ["WWD" * 15_000 + "WDDLLW" * 2000 + "WLW" * 14_000]
