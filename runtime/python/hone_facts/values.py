"""Looks at the learner's values without asking them anything.

A class can put code behind `repr`, `len`, `==`, `hash`, `isinstance` and any attribute, and a
metaclass can do the same for the class. So types are compared by identity, only built-in types
are opened, and attributes are read from the dictionaries that hold them.
"""

from __future__ import annotations

from collections import OrderedDict, defaultdict, deque
from itertools import islice
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodDescriptorType,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

MAX_SHOWN_CHARACTERS = 60
MAX_SHOWN_DEPTH = 3
MAX_SHOWN_BITS = 128
MAX_ITEMS_READ = 1_000

UNKNOWN: Any = object()
NUMBERS = (int, float, bool)
SCALARS = (*NUMBERS, complex, str, bytes, type(None))
SEQUENCES = (list, tuple, str, bytes, range, deque)
MAPPINGS = (dict, defaultdict, OrderedDict)
COLLECTIONS = (*SEQUENCES, *MAPPINGS, set, frozenset)
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", dict: "{}"}


def is_a(value: object, *kinds: type) -> bool:
    """Exactly: a subclass may be the learner's."""
    return any(type(value) is kind for kind in kinds)


def is_class(value: object) -> bool:
    return issubclass(type(value), type)


def of_class(kind: object, attribute: str) -> Any:
    """Goes past a metaclass."""
    return vars(type)[attribute].__get__(kind)


def type_name(value: object) -> str:
    return "type" if is_class(value) else str(of_class(type(value), "__name__"))


def length(value: Any) -> int | None:
    try:
        return len(value) if is_a(value, *COLLECTIONS) else None
    except OverflowError:  # A range can be longer than a length can say.
        return None


def first_items(value: Any) -> list[Any]:
    """A dictionary's are its keys. An OrderedDict's own iterator would hash them."""
    if not is_a(value, *COLLECTIONS):
        return []
    return list(islice(dict.keys(value) if is_a(value, *MAPPINGS) else value, MAX_ITEMS_READ))


def is_plain(value: Any) -> bool:
    """Whether it can be hashed and compared."""
    if is_a(value, tuple):
        return len(value) <= MAX_SHOWN_CHARACTERS and all(is_a(item, *SCALARS) for item in value)
    return is_a(value, *SCALARS)


def look_up(mapping: Mapping[Any, Any], key: object) -> Any:
    """By comparing, since hashing could meet a key of the learner's class."""
    pairs = dict.items(mapping) if is_a(mapping, *MAPPINGS) else mapping.items()  # type: ignore[arg-type]
    is_name = is_a(key, str)
    for candidate, value in islice(pairs, MAX_ITEMS_READ):
        if type(candidate) is type(key) and (is_name or is_plain(candidate)) and candidate == key:
            return value
    return UNKNOWN


def own_attributes(value: object) -> Mapping[str, Any]:
    for kind in of_class(type(value), "__mro__"):
        slot = look_up(of_class(kind, "__dict__"), "__dict__")
        if is_a(slot, GetSetDescriptorType, MemberDescriptorType):
            found = slot.__get__(value)
            return found if is_a(found, dict) else {}
    return {}


def attribute_tables(value: object) -> list[Mapping[str, Any]]:
    classes = of_class(value if is_class(value) else type(value), "__mro__")
    return [own_attributes(value), *(of_class(kind, "__dict__") for kind in classes)]


def attribute(value: object, name: str) -> Any:
    """A method comes back as its plain function. What a property would give is unknown."""
    own, *shared = (look_up(table, name) for table in attribute_tables(value))
    inherited = next((found for found in shared if found is not UNKNOWN), UNKNOWN)
    is_inert = is_a(inherited, *SCALARS, *COLLECTIONS, FunctionType, MethodDescriptorType, type)
    if inherited is not UNKNOWN and not is_inert:
        return UNKNOWN
    return inherited if own is UNKNOWN else own


def names_in(tables: Iterable[Mapping[str, Any]]) -> list[str]:
    keys = (key for table in tables for key in islice(table, MAX_ITEMS_READ))
    names = (key for key in keys if is_a(key, str) and not key.startswith("__"))
    return list(islice(dict.fromkeys(names), MAX_ITEMS_READ))


def own_name(value: Any) -> str:
    """Of a function or a class."""
    if is_class(value):
        return str(of_class(value, "__name__"))
    named = is_a(value, FunctionType, BuiltinFunctionType, MethodDescriptorType)
    return str(value.__name__) if named else ""


def show(value: Any, room: int = MAX_SHOWN_CHARACTERS, depth: int = 0) -> str:
    """As a literal, with … for what is left out. Empty if the value has no such form."""
    if is_a(value, str, bytes):
        text = repr(value[:MAX_SHOWN_CHARACTERS])
        return text if len(value) <= MAX_SHOWN_CHARACTERS else f"{text[:-1]}…{text[-1]}"
    if is_a(value, int) and value.bit_length() > MAX_SHOWN_BITS:
        return ""
    if is_a(value, *SCALARS) or (is_a(value, range) and show(value.start) and show(value.stop)):
        return repr(value)
    if not is_a(value, *BRACKETS) or depth == MAX_SHOWN_DEPTH:
        return ""
    if is_a(value, set) and not value:
        return "set()"
    brackets = BRACKETS[type(value)]
    comma = "," if is_a(value, tuple) and len(value) == 1 else ""
    return f"{brackets[0]}{show_items(value, room, depth + 1)}{comma}{brackets[1]}"


def show_items(collection: Any, room: int, depth: int) -> str:
    is_mapping = is_a(collection, dict)
    shown = []
    for item in collection.items() if is_mapping else collection:
        if room <= 0:
            shown.append("…")
            break
        parts = item if is_mapping else (item,)
        shown.append(": ".join(show(part, room, depth) or "…" for part in parts))
        room -= len(shown[-1]) + len(", ")
    return ", ".join(shown)
