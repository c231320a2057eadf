import re


def valid(recipe):
    return re.search(r"\d\.\d|\d{4}", recipe) is None
