"""From gdb's types to layouts, with one layout for each type."""

from __future__ import annotations

import copy
import re

import containers
import gdb
import layouts
from layouts import Field, Layout, Pointer, Record, Scalar
from memory import WORD

TEMPLATE = re.compile(r"(?:std|__gnu_cxx)::(?:__cxx11::|__detail::|(__1::))?(\w+)<")
NOISE = re.compile(
    r"\b(?:std::(?:__\w+::)?|struct |class |union |enum |const )|\(anonymous namespace\)::"
)
MAX_NAME = 60

WALKS = {
    "list": ("list", containers.walk_list),
    "deque": ("list", containers.walk_deque),
    "set": ("set", containers.walk_tree),
    "multiset": ("set", containers.walk_tree),
    "unordered_set": ("set", containers.walk_table),
    "unordered_multiset": ("set", containers.walk_table),
    "map": ("dict", containers.walk_tree),
    "multimap": ("dict", containers.walk_tree),
    "unordered_map": ("dict", containers.walk_table),
    "unordered_multimap": ("dict", containers.walk_table),
}
NODE_ITERATORS = {
    "_List_iterator": containers.LIST_NODE,
    "_List_const_iterator": containers.LIST_NODE,
    "_Rb_tree_iterator": containers.TREE_NODE,
    "_Rb_tree_const_iterator": containers.TREE_NODE,
    "_Node_iterator": containers.CHAIN_NODE,
    "_Node_const_iterator": containers.CHAIN_NODE,
    "_Deque_iterator": 0,
}


def plain(name: str) -> str:
    name = NOISE.sub("", name)
    return name if len(name) <= MAX_NAME else name.partition("<")[0][:MAX_NAME]


def is_signed(type_: gdb.Type) -> bool:
    return bool(gdb.Value(-1).cast(type_) < 0)


class Catalogue:
    def __init__(self, null: str) -> None:
        self._null = null
        self._known: dict[object, Layout] = {}

    def layout(self, declared: gdb.Type) -> Layout:
        type_ = declared.strip_typedefs().unqualified()
        spelling = str(type_)
        # Types without a name are all spelt alike.
        key = (spelling, type_.sizeof, self._signature(type_) if "{...}" in spelling else None)
        if key not in self._known:
            name = plain(
                declared.unqualified().name or "struct" if "{...}" in spelling else spelling
            )
            try:
                self._known[key] = self._make(type_, name)
            except RuntimeError:  # as gdb's errors are, for a type that it knows too little of
                self._known[key] = Layout(name, type_.sizeof)
        return self._known[key]

    def _signature(self, type_: gdb.Type) -> object:
        if type_.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION, gdb.TYPE_CODE_ENUM):
            return tuple((field.name, str(field.type)) for field in type_.fields())
        return self._signature(type_.target().strip_typedefs())

    def _make(self, type_: gdb.Type, name: str) -> Layout:
        code, size = type_.code, type_.sizeof
        if code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            if type_.target().strip_typedefs().code == gdb.TYPE_CODE_FUNC:
                return Scalar(name, size, layouts.function_word(self._null))
            return self._pointer(name, size, type_.target())
        if code == gdb.TYPE_CODE_ARRAY:
            element = self.layout(type_.target())
            return layouts.Array(element, size // element.size if element.size else 0)
        if code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
            return self._class(type_, name)
        if code == gdb.TYPE_CODE_VOID:
            return Layout("memory", 0)
        if name == "char":
            return layouts.Character()
        if code == gdb.TYPE_CODE_INT:
            return Scalar(name, size, layouts.integer_word(is_signed(type_)))
        if code == gdb.TYPE_CODE_FLT and size <= WORD:
            return Scalar(name, size, layouts.real_word)
        return Scalar(name, size, lambda data: plain(str(gdb.Value(data, type_))))

    def _pointer(self, name: str, size: int, target: gdb.Type) -> Pointer:
        return Pointer(name, size, lambda: self.layout(target), self._null)

    def _fields(self, type_: gdb.Type, start: int = 0) -> list[Field]:
        fields: list[Field] = []
        for field in type_.strip_typedefs().fields():
            position = getattr(field, "bitpos", None)  # a static one has none, nor a virtual base
            if position is None or field.artificial:
                continue
            offset, shift = divmod(position, 8)
            if (
                field.is_base_class
                and (field.name or "").startswith("std::")
                and not type_.name.startswith("std::")
            ):
                fields.append(
                    (self.layout(field.type).name, start + offset, self.layout(field.type))
                )
            elif field.is_base_class or not field.name:
                fields += self._fields(field.type, start + offset) if not field.bitsize else []
            elif field.bitsize:
                word = layouts.bits_word(shift, field.bitsize, is_signed(field.type))
                size = -(-(shift + field.bitsize) // 8)
                fields.append((field.name, start + offset, Scalar("bits", size, word)))
            else:
                fields.append((field.name, start + offset, self.layout(field.type)))
        return fields

    def _class(self, type_: gdb.Type, name: str) -> Layout:
        tag, size = type_.name or "", type_.sizeof
        template = TEMPLATE.match(tag)
        if template:
            known = self._standard(type_, template[2], bool(template[1]))
            return known or Layout(template[2].removeprefix("basic_"), size)
        if tag.startswith(("std::", "_IO_")):
            return Layout(name.removeprefix("_IO_"), size)
        if "lambda" in tag or (not tag and self._null == "nullptr" and name == "struct"):
            return Scalar("lambda", size, lambda _: "a lambda")

        record = Record(name, size, self._fields(type_))
        if not self._is_virtual(type_):
            return record
        pointer = type_.pointer()
        return layouts.VirtualRecord(
            record, lambda at: self.layout(gdb.Value(at).cast(pointer).dynamic_type.target())
        )

    def _is_virtual(self, type_: gdb.Type) -> bool:
        return any(
            self._is_virtual(field.type.strip_typedefs())
            if field.is_base_class
            else field.artificial
            for field in type_.fields()
        )

    def _standard(self, type_: gdb.Type, template: str, is_libcxx: bool) -> Layout | None:
        size = type_.sizeof
        if template == "basic_string" and "<char," in type_.name:
            string = containers.LibcxxString if is_libcxx else containers.String
            return string("string", size or 4 * WORD)
        if template in ("pair", "tuple") and (template == "pair" or not is_libcxx):
            # A tuple's last item is in its first base.
            fields = self._fields(type_)[:: 1 if template == "pair" else -1]
            parts = ", ".join(layout.name for _, _, layout in fields)
            return Record(plain(f"{template}<{parts}>"), size, fields, "tuple")
        return self._holder(type_, template, is_libcxx)

    def _holder(self, type_: gdb.Type, template: str, is_libcxx: bool) -> Layout | None:
        """The templates whose first argument is what they hold."""
        held, size = type_.template_argument(0), type_.sizeof
        if template in ("unique_ptr", "shared_ptr", "weak_ptr"):
            is_array = held.strip_typedefs().code == gdb.TYPE_CODE_ARRAY
            return self._pointer(
                plain(f"{template}<{held}>"), size, held.target() if is_array else held
            )
        if template in ("__normal_iterator", "__wrap_iter"):
            return self._pointer("iterator", size, held.strip_typedefs().target())
        if template in NODE_ITERATORS:
            iterator = self._pointer("iterator", size, held)
            iterator.offset, iterator.leads_anywhere = NODE_ITERATORS[template], False
            return iterator
        if not isinstance(held, gdb.Type):
            return None

        element = self.layout(held)
        name = plain(f"{template}<{element.name}>")
        if template == "vector" and element.name == "bool":
            return None if is_libcxx else containers.BitVector(name, size)
        if template == "vector":
            return containers.Vector(name, size, element)
        if template == "array":
            return layouts.Array(element, size // element.size, name)
        if template == "optional":
            return containers.Optional(name, size, element)
        if template in ("stack", "queue", "priority_queue"):
            inside = copy.copy(self.layout(type_["c"].type))
            inside.name, inside.size = name, size if template == "priority_queue" else inside.size
            return inside
        if template in WALKS and not is_libcxx:
            return self._nodes(type_, template, element)
        return None

    def _nodes(self, type_: gdb.Type, template: str, element: Layout) -> Layout:
        kind, walk = WALKS[template]
        alignment = type_.template_argument(0).alignof or WORD
        if kind != "dict":
            name = plain(f"{template}<{element.name}>")
            return containers.Nodes(name, type_.sizeof, kind, walk, element, alignment)
        mapped = self.layout(type_.template_argument(1))
        mapped_alignment = type_.template_argument(1).alignof or WORD
        name = plain(f"{template}<{element.name}, {mapped.name}>")
        layout = containers.Map(
            name, type_.sizeof, kind, walk, element, max(alignment, mapped_alignment)
        )
        layout.mapped = mapped
        layout.mapped_offset = containers.align(element.size, mapped_alignment)
        return layout
