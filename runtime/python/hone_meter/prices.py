"""What Python's built-ins and common library functions cost, in items gone through.

A price is given the function and its arguments, a method's object first. It charges, and makes the
call. Hashing and arithmetic take one step, and growing a list is charged at its amortised cost.
"""

from __future__ import annotations

import math
import operator
from array import array
from collections import deque
from collections.abc import Callable
from typing import Any

from .tally import charge, counted

Price = Callable[..., Any]

STEPS_OF_COMPARISON = 3  # About what it takes the learner's own sort or heap to move an item.
WORD_CHARACTERS = 8

TEXTS = (str, bytes, bytearray)
SEQUENCES = (*TEXTS, list, tuple, deque, array)
EMPTY: dict[object, object] = {}
SETS = (set, frozenset, type(EMPTY.keys()), type(EMPTY.items()))
CONTAINERS = (*SEQUENCES, *SETS, dict, type(EMPTY.values()))


def size(value: object) -> int:
    """A short word is one item, or the digits of n numbers would pass for n log n."""
    if isinstance(value, str):
        return max(len(value) // WORD_CHARACTERS, value.count(" ") + value.count("\n") + 1)
    return len(value) if isinstance(value, CONTAINERS) else 0


def halvings(count: float) -> float:
    return STEPS_OF_COMPARISON * math.log2(count + 1)


def taken(value: Any) -> Any:
    """Charges for going through the value: now if its length is known, or else as that happens."""
    if type(value) is range:
        charge(len(value))
    elif hasattr(type(value), "__next__"):
        return counted(value)
    else:
        charge(size(value))
    return value


def position(items: Any, wanted: object) -> int:
    """How many items a search passes, or -1 if it finds nothing."""
    try:
        return operator.indexOf(items, wanted)
    except ValueError:
        return -1


def by(cost: Callable[..., float]) -> Price:
    """A price that follows from the positional arguments."""

    def price(function: Any, /, *arguments: Any, **options: Any) -> Any:
        try:
            items = cost(*arguments)
        except (TypeError, ValueError):
            items = 0  # The call will say what is wrong with it.
        charge(items)
        return function(*arguments, **options)

    return price


def reads_all(function: Any, /, *arguments: Any, **options: Any) -> Any:
    return function(*map(taken, arguments), **options)


def reads_others(function: Any, own: Any, /, *arguments: Any, **options: Any) -> Any:
    return function(own, *map(taken, arguments), **options)


def reads_sole(function: Any, /, *arguments: Any, **options: Any) -> Any:
    """`max(items)`, but not `max(one, other)`."""
    return function(*(map(taken, arguments) if len(arguments) == 1 else arguments), **options)


def reads_lazily(index: int) -> Price:
    def price(function: Any, /, *arguments: Any, **options: Any) -> Any:
        passed = [counted(one) if at == index else one for at, one in enumerate(arguments)]
        return function(*passed, **options)

    return price


def makes(function: Any, /, *arguments: Any, **options: Any) -> Any:
    result = function(*arguments, **options)
    charge(size(result))
    return result


def joins(function: Any, /, *arguments: Any) -> Any:
    return makes(function, *map(taken, arguments))


def sums(function: Any, items: Any, /, start: Any = 0) -> Any:
    if not isinstance(start, (list, tuple)):
        return function(taken(items), start)
    for item in items:
        start = makes(operator.add, start, item)
    return start


def sorts(function: Any, /, *arguments: Any, **options: Any) -> Any:
    """At its worst: that it is quicker on items in order is not to be relied on."""
    result = function(*arguments, **options)
    count = size(result if isinstance(result, list) else arguments[0])
    charge(count * halvings(count))
    return result


def selects(function: Any, count: int, items: Any, /, *rest: Any, **options: Any) -> Any:
    items = items if isinstance(items, CONTAINERS) else list(items)
    charge(len(items) * halvings(max(0, min(count, len(items)))))
    return function(count, items, *rest, **options)


def finds_text(function: Any, text: Any, wanted: Any, /, *bounds: Any) -> Any:
    found = function(text, wanted, *bounds)
    start, stop, _ = slice(*[*bounds, None, None][:2]).indices(len(text))
    if found < 0:
        charge(max(0, stop - start))
    else:
        charge(stop - found if function.__name__[0] == "r" else found - start + size(wanted))
    return found


def finds_item(function: Any, items: Any, wanted: Any, /, *bounds: Any) -> Any:
    try:
        found = function(items, wanted, *bounds)
    except ValueError:
        charge(size(items))
        raise
    charge(found - max(0, bounds[0] if bounds else 0))
    return found


def items_after(items: Any, index: int = -1, *_rest: object) -> int:
    return max(0, size(items) - index) if index >= 0 else min(-index, size(items))


def deep_size(value: object, *_rest: object) -> int:
    pending, seen, total = [value], set(), 0
    while pending:
        item = pending.pop()
        total += 1
        if id(item) not in seen and not isinstance(item, (*TEXTS, type)):
            seen.add(id(item))
            if isinstance(item, CONTAINERS):
                pending += item.values() if isinstance(item, dict) else item
            else:
                pending += getattr(item, "__dict__", {}).values()
    return total


def most_common(counter: Any, count: int | None = None) -> float:
    return len(counter) * halvings(len(counter) if count is None else min(count, len(counter)))


def smaller(own: Any, *others: Any) -> int:
    return sum(min(size(own), size(o)) if isinstance(o, SETS) else size(o) for o in others)


reads_own = by(lambda own, *_: size(own))
descends = by(lambda items, *_: halvings(len(items)))

# A name that ends in a dot stands for the rest of a class or a module. None is for one step.
TABLE: list[tuple[Price | None, str]] = [
    (None, "builtins. math. operator. itertools. functools. random. Random. time. sys. typing."),
    (None, "list. dict. set. deque. OrderedDict. array. int. float. range. object. generator."),
    (None, "Match. Queue. SimpleQueue. re.compile collections.namedtuple dataclasses."),
    (None, "queue.Queue queue.LifoQueue queue.PriorityQueue queue.SimpleQueue heapq.merge"),
    (None, "str.maketrans bytearray.append bytearray.pop Counter.elements"),
    (reads_all, "builtins.list builtins.tuple builtins.set builtins.frozenset builtins.dict"),
    (reads_all, "builtins.print builtins.int builtins.float math.fsum math.prod math.dist"),
    (reads_all, "collections.deque collections.Counter collections.OrderedDict dict.fromkeys"),
    (reads_all, "collections.defaultdict array.array copy.copy heapq.heapify"),
    (reads_all, "itertools.product itertools.permutations itertools.combinations"),
    (reads_all, "set.union set.difference set.symmetric_difference set.copy frozenset."),
    (reads_all, "statistics.mean statistics.fmean statistics.mode statistics.stdev"),
    (reads_others, "list.extend deque.extend deque.extendleft array.extend bytearray.extend"),
    (reads_others, "dict.update OrderedDict.update Counter.update Counter.subtract set.update"),
    (reads_others, "set.difference_update set.symmetric_difference_update set.issuperset"),
    (reads_others, "str.startswith str.endswith Random.shuffle functools.reduce"),
    (reads_others, "TextIOWrapper.write TextIOWrapper.writelines StringIO.write"),
    (reads_others, "BufferedWriter.write re.findall re.finditer re.split re.sub"),
    (reads_others, "Pattern.findall Pattern.finditer Pattern.split Pattern.sub"),
    (reads_sole, "builtins.min builtins.max"),
    (reads_lazily(0), "builtins.any builtins.all itertools.islice"),
    (reads_lazily(1), "builtins.filter itertools.dropwhile itertools.filterfalse"),
    (reads_own, "str. bytes. bytearray. tuple. list.count list.copy list.reverse list.clear"),
    (reads_own, "list.remove deque.count deque.copy deque.reverse deque.remove deque.insert"),
    (reads_own, "dict.copy OrderedDict.copy Counter.copy Counter.total set.issubset"),
    (reads_own, "set.intersection_update array.count array.remove array.reverse array.tolist"),
    (makes, "builtins.str builtins.repr builtins.format builtins.bytes builtins.bytearray"),
    (makes, "builtins.bin builtins.hex builtins.input str.format str.zfill str.ljust str.rjust"),
    (makes, "str.center Random.sample Random.choices TextIOWrapper. BufferedReader. StringIO."),
    (joins, "str.join bytes.join"),
    (sums, "builtins.sum"),
    (sorts, "builtins.sorted list.sort statistics.median"),
    (selects, "heapq.nsmallest heapq.nlargest"),
    (finds_text, "str.find str.rfind str.index str.rindex bytes.find bytes.index"),
    (finds_item, "list.index tuple.index deque.index array.index"),
    (descends, "heapq.heappush heapq.heappop heapq.heapreplace heapq.heappushpop"),
    (descends, "bisect.bisect_left bisect.bisect_right"),
    (by(lambda queue, *_: halvings(queue.qsize())), "PriorityQueue.put PriorityQueue.get"),
    (by(lambda items, *_: len(items) / 2), "bisect.insort_left bisect.insort_right"),
    (by(items_after), "list.pop list.insert array.pop array.insert"),
    (by(lambda items, turns=1: min(abs(turns), len(items))), "deque.rotate"),
    (by(smaller), "set.intersection set.isdisjoint"),
    (by(most_common), "Counter.most_common"),
    (by(deep_size), "copy.deepcopy"),
    (by(lambda _base, power, _modulus: halvings(abs(power))), "builtins.pow"),
    (by(lambda *numbers: halvings(min(map(abs, numbers)))), "math.gcd math.lcm"),
    (by(lambda number, *_: max(0, number)), "math.factorial math.perm"),
    (by(lambda number, chosen: max(0, min(chosen, number - chosen))), "math.comb"),
]
PRICES = {name: price for price, names in TABLE for name in names.split()}
