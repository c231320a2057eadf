import json
from typing import Optional, get_args, get_origin


def fits(value, hint):
    pass


# Leave everything below as it is. Hone uses it to try out your code.
HINTS = {
    "int": int,
    "str": str,
    "float": float,
    "bool": bool,
    "list[int]": list[int],
    "list[str]": list[str],
    "dict[str, int]": dict[str, int],
    "dict[int, int]": dict[int, int],
    "dict[str, list[Optional[int]]]": dict[str, list[Optional[int]]],
    "Optional[int]": Optional[int],
    "Optional[list[int]]": Optional[list[int]],
}


def check_json(name, text):
    return fits(json.loads(text), HINTS[name])
