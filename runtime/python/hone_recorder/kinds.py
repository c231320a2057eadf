"""Reads any value without running the learner's code: no `__repr__`, `__eq__`, `__hash__`,
`__len__`, `__iter__`, `__getattr__` or property, of a class or of its metaclass. So types are told
apart by `id`, and are read through the built-in type that they extend."""

from __future__ import annotations

import gc
import os
import sys
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import OrderedDict, deque
    from collections.abc import Callable
    from json.encoder import encode_basestring_ascii as quote
    from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, ModuleType
    from typing import Any

    Parts = tuple[list[Any], list[Any], int]  # keys, items, and how many were cut
else:
    from _collections import OrderedDict, deque
    from _json import encode_basestring_ascii as quote

    FunctionType, ModuleType = type(lambda: None), type(sys)
    GetSetDescriptorType = type(FunctionType.__code__)
    MemberDescriptorType = type(FunctionType.__globals__)

__all__ = ["Kind", "Reader", "quote"]

MAX_INTEGER_BITS = 2000
MAX_ORDERED_KEYS = 1000
OWN_MODULES = ("__main__", "solution", "calls")

# Their `repr` shows them whole, and asks no other object for its own.
PLAIN_TYPES = {
    *("builtins." + name for name in ("NoneType", "bool", "complex", "range", "ellipsis")),
    *("datetime.date", "datetime.timedelta", "decimal.Decimal", "fractions.Fraction"),
    *("pathlib.PosixPath", "pathlib._local.PosixPath", "re.Pattern"),
}

ancestors_of = vars(type)["__mro__"].__get__
members_of = vars(type)["__dict__"].__get__
name_of = vars(type)["__name__"].__get__
module_of = vars(type)["__module__"].__get__
variables_of = vars(ModuleType)["__dict__"].__get__


class Label(str):
    """A text that is shown as it is, such as a field's name."""


class Kind:
    """How the values of one type are read. This one is for those that show only their type."""

    shape = "other"
    has_keys = False

    def __init__(self, reader: Reader, cls: type) -> None:
        self.reader = reader
        self.cls = cls  # Held, so that its id stays its own.
        self.name: str = name_of(cls)
        self.members = {n: m for c in ancestors_of(cls)[::-1] for n, m in members_of(c).items()}
        self.has_finalizer = "__del__" in self.members

    def scalar(self, value: Any) -> str | None:
        """None for a value that is drawn as an object."""
        return None

    def defines(self, name: str, value: Any) -> bool:
        """Whether a variable of that name is only a definition or an import."""
        return module_name(self.cls) in ("typing", "__future__")

    def title(self, value: Any) -> str:
        return self.name

    def text(self, value: Any) -> str | None:
        is_generator = module_name(self.cls) == "builtins" and "send" in self.members
        return value.__name__ if is_generator else None

    def parts(self, value: Any) -> Parts:
        return [], [], 0

    def holders(self, value: Any) -> list[Any] | None:
        """The objects whose referents change when the parts do. None if that is no way to tell."""
        return []


class Scalar(Kind):
    def __init__(self, reader: Reader, cls: type, show: Callable[[Any], str]) -> None:
        super().__init__(reader, cls)
        self.show = show

    def scalar(self, value: Any) -> str:
        return self.show(value)


class Collection(Kind):
    def __init__(self, reader: Reader, cls: type, base: Any, shape: str) -> None:
        super().__init__(reader, cls)
        self.base, self.shape = base, shape

    def parts(self, value: Any) -> Parts:
        items = list(islice(self.base.__iter__(value), self.reader.max_items))
        return [], items, max(self.base.__len__(value) - len(items), 0)

    def holders(self, value: Any) -> list[Any] | None:
        if self.base in (tuple, frozenset):
            return []
        is_short = self.base.__len__(value) <= self.reader.max_items
        return [value] if is_short and self.base in (list, set, deque) else None


class NumpyArray(Kind):
    shape = "list"

    def parts(self, value: Any) -> Parts:
        limit = self.reader.max_items
        if value.dtype.hasobject or value.ndim not in (1, 2):
            return [], [], value.size
        items = value[:limit].tolist() if value.ndim == 1 else value[:limit, :limit].tolist()
        shown = items if value.ndim == 1 else [Label(row) for row in items]
        return [], shown, len(value) - len(items)

    def holders(self, value: Any) -> None:
        return None


class Mapping(Kind):
    shape = "dict"
    has_keys = True

    def parts(self, value: Any) -> Parts:
        base: Any = OrderedDict if self.has_own_order(value) else dict
        keys = list(islice(base.keys(value), self.reader.max_items))
        items = list(islice(base.values(value), len(keys)))
        return keys[: len(items)], items, max(dict.__len__(value) - len(items), 0)

    def has_own_order(self, value: Any) -> bool:
        """An OrderedDict hashes each key as it goes through them."""
        return (
            issubclass(self.cls, OrderedDict)
            and dict.__len__(value) <= MAX_ORDERED_KEYS
            and all(map(is_plain_key, list(dict.keys(value))))
        )

    def holders(self, value: Any) -> None:
        return None  # Keys that are strings are not among its referents.


class Fields(Kind):
    """What has its parts by name."""

    shape = "instance"
    has_keys = True

    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        raise NotImplementedError

    def parts(self, value: Any) -> Parts:
        fields = [field for field in self.fields(value) if type(field[0]) is str]
        shown = fields[: self.reader.max_items]
        labels = [self.reader.label(name) for name, _ in shown]
        return labels, [item for _, item in shown], len(fields) - len(shown)


class NamedTuple(Fields):
    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        return list(zip(self.members["_fields"], tuple.__iter__(value)))


class Instance(Fields):
    def __init__(self, reader: Reader, cls: type) -> None:
        super().__init__(reader, cls)
        self.slots = {n: m for n, m in self.members.items() if type(m) is MemberDescriptorType}
        self.slots.pop("__dict__", None)
        getters = [members_of(ancestor).get("__dict__") for ancestor in ancestors_of(cls)]
        self.getters = [
            getter.__get__
            for getter in getters
            if type(getter) is GetSetDescriptorType or type(getter) is MemberDescriptorType
        ]

    def attributes(self, value: Any) -> dict[Any, Any]:
        return self.getters[0](value) if self.getters else {}

    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        fields = []
        for name, slot in self.slots.items():
            try:  # noqa: SIM105
                fields.append((name, slot.__get__(value)))
            except AttributeError:
                pass  # It has not been set.
        return [*fields, *dict.items(self.attributes(value))]

    def holders(self, value: Any) -> list[Any]:
        return [value, self.attributes(value)]


class EnumMember(Instance):
    def scalar(self, value: Any) -> str:
        name = self.attributes(value).get("_name_")
        return f"{self.name}.{name if type(name) is str else '…'}"


class Definition(Fields):
    """A function, a class or a module. It is an object only if it is the learner's, with data."""

    word = ""

    def own_name(self, value: Any) -> str:
        raise NotImplementedError

    def title(self, value: Any) -> str:
        return f"{self.word} {self.own_name(value)}"

    def scalar(self, value: Any) -> str | None:
        return None if self.fields(value) else f"<{self.title(value)}>"

    def defines(self, name: str, value: Any) -> bool:
        return name == self.own_name(value) and not self.fields(value)


class Function(Definition):
    word = "function"

    def own_name(self, value: Any) -> str:
        if self.name == "method":
            value = value.__func__
        is_named = self.reader.kind(value).name != "method" and self.reader.is_function(type(value))
        name = getattr(value, "__name__", "") if is_named else ""
        return name.strip("<>") if type(name) is str else ""

    def defines(self, name: str, value: Any) -> bool:
        return name == self.own_name(value)

    def holders(self, value: Any) -> list[Any]:
        is_own = self.cls is FunctionType and self.reader.is_own_module(value.__module__)
        return list(value.__closure__ or ()) if is_own else []

    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        cells = self.holders(value)
        names = value.__code__.co_freevars if cells else ()
        return [(n, item) for n, cell in zip(names, cells) for item in gc.get_referents(cell)]


class Class(Definition):
    word = "class"

    def own_name(self, value: Any) -> str:
        return str(name_of(value))

    def holders(self, value: Any) -> list[Any]:
        return gc.get_referents(members_of(value))  # The dictionary behind the proxy.

    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        is_own = self.reader.is_own_module(module_name(value))
        return self.reader.data_among(self.holders(value)[0]) if is_own else []


class Module(Definition):
    word = "module"

    def own_name(self, value: Any) -> str:
        name = variables_of(value).get("__name__")
        return name if type(name) is str else ""

    def defines(self, name: str, value: Any) -> bool:
        return not self.fields(value)

    def holders(self, value: Any) -> list[Any]:
        return [variables_of(value)]

    def fields(self, value: Any) -> list[tuple[Any, Any]]:
        is_own = self.reader.is_own_module(self.own_name(value))
        return self.reader.data_among(variables_of(value)) if is_own else []


class Reader:
    def __init__(self, work: str, max_items: int, max_characters: int) -> None:
        self.work, self.max_items, self.max_characters = work + os.sep, max_items, max_characters
        self.kinds: dict[int, Kind] = {}
        self.labels: dict[str, Label] = {}
        self.has_defaults = False  # There is a dictionary that changes by being read.

    def kind(self, value: object) -> Kind:
        key = id(type(value))
        return self.kinds.get(key) or self.kinds.setdefault(key, self.classify(type(value)))

    def scalar(self, value: object) -> str | None:
        """As JSON. None for a value that is drawn as an object."""
        if type(value) is int and -1_000_000_000 < value < 1_000_000_000:
            return f'"{value}"'
        text = self.kind(value).scalar(value)
        return None if text is None else self.quoted(text)

    def quoted(self, text: str) -> str:
        if not text.isprintable():
            text = repr(text)[1:-1]
        return quote(
            text if len(text) <= self.max_characters else text[: self.max_characters] + "…"
        )

    def label(self, name: str) -> Label:
        """The same one each time, since changes are told by identity."""
        return self.labels.get(name) or self.labels.setdefault(name, Label(name))

    def summary(self, error: BaseException) -> str:
        """As the last line of a traceback, where that takes no code of the learner's."""
        kind = self.kind(error)
        arguments = vars(BaseException)["args"].__get__(error)
        if len(arguments) == 1 and type(arguments[0]) is str and kind.cls is not KeyError:
            return f"{kind.name}: {arguments[0]}"
        texts = [repr(argument) for argument in arguments if is_plain_key(argument)]
        return f"{kind.name}: {', '.join(texts)}" if texts else kind.name

    def data_among(self, members: dict[Any, Any]) -> list[tuple[Any, Any]]:
        return [
            (name, member)
            for name, member in list(members.items())
            if type(name) is str and name[:1] != "_" and self.is_data(name, member)
        ]

    def is_data(self, name: str, member: object) -> bool:
        kind = self.kind(member)
        is_code = isinstance(kind, Definition) or "__get__" in kind.members
        return not is_code and not kind.defines(name, member)

    def is_own_module(self, name: object) -> bool:
        if type(name) is not str:
            return False
        module = sys.modules.get(name)
        file = variables_of(module).get("__file__") if type(module) is ModuleType else None
        return name in OWN_MODULES or (type(file) is str and file.startswith(self.work))

    def is_function(self, cls: type) -> bool:
        return full_name(cls) in (
            *("builtins.function", "builtins.method", "builtins.builtin_function_or_method"),
            *("builtins.method_descriptor", "functools._lru_cache_wrapper"),
        )

    def classify(self, cls: type) -> Kind:
        names = list(map(full_name, ancestors_of(cls)))
        self.has_defaults |= "collections.defaultdict" in names
        if "enum.Enum" in names:
            return EnumMember(self, cls)
        if show := self.find_show(cls, names):
            return Scalar(self, cls, show)
        if issubclass(cls, tuple) and type(Kind(self, cls).members.get("_fields")) is tuple:
            return NamedTuple(self, cls)
        for base, shape in COLLECTIONS:
            if issubclass(cls, base):
                return Collection(self, cls, base, shape)
        for base, kind in ((dict, Mapping), (type, Class), (ModuleType, Module)):
            if issubclass(cls, base):
                return kind(self, cls)
        if self.is_function(cls):
            return Function(self, cls)
        if self.is_own_module(module_name(cls)) or names[0] == "types.SimpleNamespace":
            return Instance(self, cls)
        if names[0] == "array.array":
            return Collection(self, cls, cls, "list")
        return NumpyArray(self, cls) if names[0] == "numpy.ndarray" else Kind(self, cls)

    def find_show(self, cls: type, names: list[str]) -> Callable[[Any], str] | None:
        start = slice(self.max_characters)
        shows: list[tuple[type, Callable[[Any], str]]] = [
            (Label, str),
            (int, show_integer),
            (float, float.__repr__),
            (str, lambda value: repr(str.__getitem__(value, start)[:])),
            (bytes, lambda value: repr(bytes.__getitem__(value, start))),
            (BaseException, self.summary),
        ]
        if names[0] in PLAIN_TYPES and not self.is_own_module(module_name(cls)):
            return show_plain
        if names[0] == "datetime.datetime":
            return lambda value: str(value.replace(tzinfo=None))
        if "numpy.number" in names and module_name(cls) == "numpy":
            return str
        return next((show for base, show in shows if issubclass(cls, base)), None)


COLLECTIONS: list[tuple[type, str]] = [
    *((list, "list"), (deque, "list"), (bytearray, "list")),
    *((tuple, "tuple"), (set, "set"), (frozenset, "set")),
]


def module_name(cls: type) -> str:
    try:
        name = module_of(cls)
    except AttributeError:
        return ""
    return name if type(name) is str else ""


def full_name(cls: type) -> str:
    return f"{module_name(cls)}.{name_of(cls)}"


def show_integer(value: int) -> str:
    bits = int.bit_length(value)
    if bits <= MAX_INTEGER_BITS:
        return int.__repr__(value)
    return f"a number of about {round(bits * 0.30103)} digits…"


def show_plain(value: object) -> str:
    try:
        return repr(value)
    except ValueError:  # A range or a fraction of integers too long to write.
        return f"{type(value).__name__}(…"


def is_plain_key(value: Any) -> bool:
    return all(
        type(part) is str or type(part) is float or (type(part) is int and abs(part) < 1 << 64)
        for part in (value if type(value) is tuple else [value])
    )
