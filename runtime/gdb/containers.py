"""The standard containers. libstdc++'s layouts are fixed by its ABI, so they are read by offset,
which needs no debugging information and calls nothing. Of libc++, only vectors and strings."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from layouts import Layout, fill_row, fill_scattered, note_rest, quote
from memory import WORD, Memory, Unreadable
from scene import Scene, Value

MAX_COUNT = 1 << 32  # more is the mark of one that has not been constructed
MAX_TREE_DEPTH = 64

# Where the value lies in a node.
LIST_NODE = 2 * WORD
TREE_NODE = 4 * WORD
CHAIN_NODE = WORD

# Finds how many elements there are, and their addresses.
Walk = Callable[[Memory, int, "Nodes"], "tuple[int, Iterator[int]]"]


def checked(count: int) -> int:
    if not 0 <= count < MAX_COUNT:
        raise Unreadable
    return count


def align(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


class String(Layout):
    def locate(self, memory: Memory, address: int) -> tuple[int, int]:
        return memory.word(address), memory.word(address + WORD)

    def show(self, scene: Scene, address: int) -> Value:
        start, length = self.locate(scene.memory, address)
        limit = scene.limits.characters
        text = quote(scene.memory.read(start, min(checked(length), limit + 1)), limit)
        number, _ = scene.add(address, "string", self.name, text=text)
        scene.add_array(start, length, Layout("char", 1), number)
        return number


class LibcxxString(String):
    def locate(self, memory: Memory, address: int) -> tuple[int, int]:
        first = memory.read(address, 1)[0]
        if first & 1:
            return memory.word(address + 2 * WORD), memory.word(address + WORD)
        return address + 1, first >> 1


class Vector(Layout):
    def __init__(self, name: str, size: int, element: Layout) -> None:
        super().__init__(name, size)
        self._element = element

    def show(self, scene: Scene, address: int) -> Value:
        start, end = scene.memory.word(address), scene.memory.word(address + WORD)
        count = checked((end - start) // self._element.size)
        if start:
            scene.memory.read(start, 1)
        number, _ = scene.add(address, "list", self.name)
        fill_row(scene, number, self._element, start, count)
        return number


class BitVector(Layout):
    def show(self, scene: Scene, address: int) -> Value:
        memory = scene.memory
        start, end = memory.word(address), memory.word(address + 2 * WORD)
        count = checked((end - start) * 8 + memory.read(address + 3 * WORD, 1)[0])
        length = min(count, scene.limits.items)
        bits = int.from_bytes(memory.read(start, -(-length // 8)), "little") if count else 0
        items = ["true" if bits >> index & 1 else "false" for index in range(length)]
        number, shown = scene.add(address, "list", self.name, items=items)
        note_rest(shown, count)
        return number


class Optional(Layout):
    is_object = False

    def __init__(self, name: str, size: int, element: Layout) -> None:
        super().__init__(name, size)
        self._element = element

    def show(self, scene: Scene, address: int) -> Value:
        is_engaged = scene.memory.read(address + self._element.size, 1)[0]
        return scene.show(self._element, address) if is_engaged else "nullopt"


class Nodes(Layout):
    """A container whose elements are not side by side."""

    def __init__(
        self, name: str, size: int, kind: str, walk: Walk, element: Layout, alignment: int
    ) -> None:
        super().__init__(name, size)
        self.element = element
        self.alignment = alignment
        self._kind = kind
        self._walk = walk

    def show(self, scene: Scene, address: int) -> Value:
        count, addresses = self._walk(scene.memory, address, self)
        number, _ = scene.add(address, self._kind, self.name)
        self.fill(scene, number, addresses, count)
        return number

    def fill(self, scene: Scene, number: int, addresses: Iterator[int], count: int) -> None:
        fill_scattered(scene, number, self.element, addresses, count)


class Map(Nodes):
    """Its `element` is the key."""

    mapped: Layout
    mapped_offset: int

    def fill(self, scene: Scene, number: int, addresses: Iterator[int], count: int) -> None:
        shown = scene.objects[number]
        shown.update(keys=[], items=[])
        for index, address in zip(range(min(count, scene.limits.items)), addresses):
            place = {"to": number, "at": index}
            shown["keys"].append(scene.show(self.element, address, place))
            shown["items"].append(scene.show(self.mapped, address + self.mapped_offset, place))
        note_rest(shown, count)


def follow(memory: Memory, node: int, offset: int) -> Iterator[int]:
    while node:
        yield node + offset
        node = memory.word(node)


def walk_list(memory: Memory, address: int, nodes: Nodes) -> tuple[int, Iterator[int]]:
    count = checked(memory.word(address + 2 * WORD))
    return count, follow(memory, memory.word(address), align(LIST_NODE, nodes.alignment))


def walk_table(memory: Memory, address: int, nodes: Nodes) -> tuple[int, Iterator[int]]:
    count = checked(memory.word(address + 3 * WORD))
    return count, follow(
        memory, memory.word(address + 2 * WORD), align(CHAIN_NODE, nodes.alignment)
    )


def walk_tree(memory: Memory, address: int, nodes: Nodes) -> tuple[int, Iterator[int]]:
    def in_order(node: int, depth: int) -> Iterator[int]:
        if node and depth < MAX_TREE_DEPTH:
            yield from in_order(memory.word(node + 2 * WORD), depth + 1)
            yield node + align(TREE_NODE, nodes.alignment)
            yield from in_order(memory.word(node + 3 * WORD), depth + 1)

    # The header and the count come last, after a comparator of any size.
    end = address + nodes.size
    return checked(memory.word(end - WORD)), in_order(memory.word(end - 4 * WORD), 0)


def walk_deque(memory: Memory, address: int, nodes: Nodes) -> tuple[int, Iterator[int]]:
    # Each end is an element, the bounds of its chunk, and that chunk's entry in a table.
    front, first, last, entry, back, back_first, _, back_entry = (
        memory.word(address + index * WORD) for index in range(2, 10)
    )
    size, chunk = nodes.element.size, last - first
    if chunk <= 0:
        raise Unreadable
    span = (back_entry - entry) // WORD * chunk + (back - back_first) - (front - first)
    count = checked(span // size)
    offsets = range(front - first, front - first + span, size)
    return count, (memory.word(entry + at // chunk * WORD) + at % chunk for at in offsets)
