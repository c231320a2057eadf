def busy_exchange():
    phones = [f"{i * 7919 % 100_000:05}" for i in range(50_000)]
    return [phones, [f"{i * 104_729 % 1_000_000:06}" for i in range(50_000)]]
