import re


def valid(text):
    return not re.search(r"\d{7}", text)
