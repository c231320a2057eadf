def long_log():
    return " ".join(str(i * i % 1_000_001) for i in range(200_000)) + "\n"
