def read_settings(filenames):
    settings = {}
    try:
        for filename in filenames:
            with open(filename, encoding="utf-8") as file:
                lines = [line.strip() for line in file]
            for line in lines:
                if line == "" or line.startswith("#"):
                    continue
                equals = line.find("=")
                name = line[:equals].strip()
                value = line[equals + 1 :].strip()
                if value != "":
                    settings[name] = value
                elif name in settings:
                    del settings[name]
    except FileNotFoundError:
        pass
    return settings
