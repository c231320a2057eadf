def deep_and_back():
    return ["WS" + "EN" * 49_999 + "SW" * 49_999 + "SE"]
