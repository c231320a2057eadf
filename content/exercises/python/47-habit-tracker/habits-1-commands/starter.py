def main() -> None:
    while True:
        words = input().split()
        if words == ["quit"]:
            break


if __name__ == "__main__":
    main()
