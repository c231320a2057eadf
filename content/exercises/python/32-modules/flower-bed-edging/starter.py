def strips_needed(across, strip):
    pass


if __name__ == "__main__":
    print(strips_needed(100, 50))
