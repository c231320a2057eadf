import re


def is_mooring_code(text):
    return re.search(r"[A-Z]{2}-\d{2,4}[ud]?", text) is not None
