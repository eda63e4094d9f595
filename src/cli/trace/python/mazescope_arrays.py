"""Follows NumPy's arrays. The log tells of each one's mirror, which has its values in nested lists."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import Protocol, cast

from mazescope_objects import Objects, Row, is_plain

# A larger array is not looked into. Three dimensions cost more, since each cell is then a list.
MOST_ITEMS, MOST_ITEMS_IN_DEPTH = 262_144, 30_000
MOST_VIEWS = 3
PLAIN = (bool, int, float, complex, str)


class Array(Protocol):
    """What we use of `numpy.ndarray`, which is not imported unless the program does so."""

    ndim: int
    size: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    base: object
    __array_interface__: dict[str, tuple[int, bool]]

    def tolist(self) -> Row: ...
    def item(self, *index: int) -> object: ...


def as_array(value: object) -> Array | None:
    kind = type(value)
    return cast(Array, value) if kind.__name__ == "ndarray" and kind.__module__ == "numpy" else None


def without_numpy(value: object) -> object:
    """Python's own form of one of NumPy's scalars, or of a pair of them. Any other value stays as it is."""
    kind = type(value)
    if kind is tuple and len(pair := cast(tuple[object, ...], value)) == 2:
        first, second = map(without_numpy, pair)
        return (first, second) if type(first) is type(second) is int else value
    is_scalar = kind.__module__ == "numpy" and any(base.__name__ == "generic" for base in kind.__mro__)
    return cast(Array, value).item() if is_scalar else value


def indices_in(key: object) -> list[int] | None:
    """The key's integers; None if it has a slice, a mask or a list."""
    parts = [without_numpy(each) for each in (key if type(key) is tuple else (key,))]
    return cast(list[int], parts) if all(type(each) is int for each in parts) else None


def address_of(array: Array) -> int:
    return array.__array_interface__["data"][0]


def owner_of(array: Array) -> int:
    """An array and its views have the same owner."""
    return id(array if array.base is None else array.base)


class ObjectsWithArrays(Objects):
    def __init__(self, write: Callable[[object], None]) -> None:
        super().__init__(write)
        self.mirrors: dict[int, tuple[Array, Row]] = {}
        # The largest array of each owner that has a mirror. Its rows share that mirror.
        self.wholes: dict[int, Array] = {}
        # The latest other grids of each owner, which change with it.
        self.views: defaultdict[int, deque[Array]] = defaultdict(lambda: deque(maxlen=MOST_VIEWS))

    def meet(self, value: object) -> object:
        plain = without_numpy(value)
        if type(plain) is not type(value) or (plain is not value and is_plain(plain)):
            return self.encode(plain)
        array = as_array(value)
        if (
            array is None
            or array.ndim == 0
            or array.size > (MOST_ITEMS if array.ndim < 3 else MOST_ITEMS_IN_DEPTH)
        ):
            return super().meet(value)
        mirror = self.mirror_of(array)
        return self.encode(self.make_mirror(array) if mirror is None else mirror)

    def encode_compared(self, value: object) -> object:
        array = as_array(value)
        is_pair = array is not None and array.shape == (2,)
        return super().encode_compared(
            array.tolist() if array is not None and is_pair else without_numpy(value)
        )

    def make_mirror(self, array: Array) -> Row:
        self.mirrors[id(array)] = (array, array.tolist())
        whole = self.wholes.get(owner_of(array))
        if whole is None or (array.size, array.ndim) > (whole.size, whole.ndim):
            self.wholes[owner_of(array)] = array
        elif array.ndim > 1:
            self.views[owner_of(array)].append(array)
        return self.mirrors[id(array)][1]

    def mirror_of(self, array: Array) -> Row | None:
        return self.mirrors[id(array)][1] if id(array) in self.mirrors else self.row_mirror_of(array)

    def row_mirror_of(self, array: Array) -> Row | None:
        """NumPy makes a new view whenever a row is asked for. Its address tells which row it is."""
        whole = self.wholes.get(owner_of(array))
        if (
            whole is None
            or not whole.strides[0]
            or (array.shape, array.strides) != (whole.shape[1:], whole.strides[1:])
        ):
            return None
        row, rest = divmod(address_of(array) - address_of(whole), whole.strides[0])
        mirror = self.mirrors[id(whole)][1]
        return cast(Row, mirror[row]) if rest == 0 and 0 <= row < len(mirror) else None

    def check_array(self, array: Array, done: Row | None = None) -> None:
        """Logs all that has changed in an array, and in those that share its memory, but for `done`."""
        owner = owner_of(array)
        for each in (array, self.wholes.get(owner), *self.views.get(owner, ())):
            if id(each) in self.mirrors and self.mirrors[id(each)][1] is not done:
                self.update(self.mirrors[id(each)][1], cast(Array, each).tolist())

    def check_others(self, array: Array) -> None:
        """Logs the changes to the arrays that share memory with one whose own mirror is up to date."""
        holder = array if id(array) in self.mirrors else self.wholes[owner_of(array)]
        self.check_array(holder, self.mirrors[id(holder)][1])

    def update(self, mirror: Row, fresh: Row) -> None:
        if fresh and type(fresh[0]) in PLAIN and mirror == fresh:
            return
        for at, (old, new) in enumerate(zip(mirror, fresh, strict=False)):
            if type(old) is list and type(new) is list:
                self.update(old, new)
            elif old is not new and (type(new) not in PLAIN or old != new):
                mirror[at] = new
                if known := self.known.get(id(mirror)):
                    self.check_index(known, at)
