def read_lines(filename):
    try:
        with open(filename, encoding="utf-8") as file:
            return [line.strip() for line in file]
    except FileNotFoundError:
        return []


def read_settings(filenames):
    settings = {}
    for filename in filenames:
        for line in read_lines(filename):
            if line == "" or line.startswith("#"):
                continue
            equals = line.find("=")
            name = line[:equals].strip()
            value = line.split("=")[1].strip()
            if value != "":
                settings[name] = value
            elif name in settings:
                del settings[name]
    return settings
