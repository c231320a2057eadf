import json
from typing import Optional, get_args, get_origin


def fits(value, hint):
    origin = get_origin(hint)
    inner = get_args(hint)
    if origin is None:
        return type(value) is hint or (hint is float and type(value) is int)
    if origin is list:
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(
            fits(key, inner[0]) and fits(item, inner[1]) for key, item in value.items()
        )
    return value is None or fits(value, inner[0])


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
