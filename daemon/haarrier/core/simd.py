"""Short vectors as values in Numba kernels.

All but one shuffle is target-neutral LLVM IR, which becomes AVX2, SSE or NEON. A vector wider than
a register takes several. Operators work lane by lane, integers wrap round, and a number on the
right of an operator stands for a vector of it. Nothing checks an index.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
LANES = 16 if "+avx2" in _FEATURES else 8
"""16-bit lanes in a register."""
TILE = 8
"""16-bit lanes in 128 bits, within which every processor shuffles cheaply."""

_INDEX = ir.IntType(32)


class Vector(types.Type):  # type: ignore[misc]
    """Numba's type for a vector of `lanes` numbers."""

    def __init__(self, dtype: Any, lanes: int) -> None:
        self.dtype = dtype
        self.lanes = lanes
        super().__init__(f"Vector({dtype} x {lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    """A vector's form in LLVM."""

    def __init__(self, manager: Any, vector: Vector) -> None:
        lane = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(lane, vector.lanes))


def _operation(define: Callable[..., Any]) -> Any:
    """Makes a function for kernels out of one that, given the types of the arguments, returns
    the result's type and `emit(context, builder, *values)`.
    """

    def typer(_: Any, *arguments: Any) -> Any:
        result, emit = define(*arguments)

        def generate(context: Any, builder: Any, _: Any, packed: Any) -> Any:
            value = emit(context, builder, *cgutils.unpack_tuple(builder, packed[0]))
            return context.get_dummy_value() if result is types.none else value

        return result(types.StarArgTuple.from_types(arguments)), generate

    typer.__name__ = define.__name__
    return intrinsic(prefer_literal=True)(typer)


def _shuffle(builder: Any, first: Any, second: Any, lanes: Iterable[int]) -> Any:
    order = list(lanes)
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, len(order))(order))


def _join(builder: Any, parts: list[Any]) -> Any:
    while len(parts) > 1:
        pairs = zip(parts[::2], parts[1::2], strict=True)
        parts = [_shuffle(builder, a, b, range(2 * a.type.count)) for a, b in pairs]
    return parts[0]


def _spread(context: Any, builder: Any, value: Any, kind: Any, vector: Vector) -> Any:
    """A number in every lane; a vector as it is."""
    if isinstance(kind, Vector):
        return value
    number = context.cast(builder, value, kind, vector.dtype)
    one = builder.insert_element(ir.VectorType(number.type, 1)(None), number, _INDEX(0))
    return _shuffle(builder, one, one, [0] * vector.lanes)


def _address(context: Any, builder: Any, kind: Any, array: Any, *indices: Any) -> Any:
    address = context.make_array(kind)(context, builder, array).data
    for index in indices:
        address = builder.gep(address, [index])
    return address


def _read(builder: Any, address: Any, what: Any) -> Any:
    return builder.load(builder.bitcast(address, what.as_pointer()), align=1)


@_operation
def splat(number: Any, dtype: Any, lanes: Any) -> Any:
    vector = Vector(dtype.instance_type, lanes.literal_value)
    return vector, lambda context, builder, value, *_: _spread(
        context, builder, value, number, vector
    )


@_operation
def load(array: Any, _index: Any, lanes: Any) -> Any:
    """array[index : index + lanes]"""
    vector = Vector(array.dtype, lanes.literal_value)

    def emit(context: Any, builder: Any, data: Any, index: Any, _: Any) -> Any:
        address = _address(context, builder, array, data, index)
        return _read(builder, address, context.get_value_type(vector))

    return vector, emit


@_operation
def prefetch(array: Any, _index: Any) -> Any:
    """Starts to bring array[index] into the cache. No index is wrong."""

    def emit(context: Any, builder: Any, data: Any, index: Any) -> None:
        address = builder.bitcast(_address(context, builder, array, data, index), cgutils.voidptr_t)
        signature = ir.FunctionType(ir.VoidType(), [address.type, *[_INDEX] * 3])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], signature)
        builder.call(hint, [address, _INDEX(0), _INDEX(3), _INDEX(1)])  # to read, to keep, data

    return types.none, emit


def _read_each(context: Any, builder: Any, kind: Any, array: Any, starts: Any, *offset: Any) -> Any:
    register = context.get_value_type(Vector(kind.dtype, LANES))
    addresses = (
        _address(context, builder, kind, array, start, *offset)
        for start in cgutils.unpack_tuple(builder, starts)
    )
    return _join(builder, [_read(builder, address, register) for address in addresses])


@_operation
def indices(array: Any, _first: Any, count: Any) -> Any:
    """array[first : first + count] as a tuple, to serve as starts."""
    result = types.UniTuple(types.intp, count.literal_value)

    def emit(context: Any, builder: Any, data: Any, first: Any, _: Any) -> Any:
        places = (
            _address(context, builder, array, data, first, _INDEX(n)) for n in range(len(result))
        )
        values = [context.cast(builder, builder.load(at), array.dtype, types.intp) for at in places]
        return context.make_tuple(builder, result, values)

    return result, emit


@_operation
def load_each(array: Any, starts: Any) -> Any:
    """LANES values from each of a tuple of starts, joined end to end."""
    return Vector(array.dtype, LANES * len(starts)), lambda context, builder, *values: _read_each(
        context, builder, array, *values
    )


@_operation
def load_offsets(array: Any, starts: Any, offsets: Any, _first: Any, count: Any) -> Any:
    """A tuple: `load_each` with the starts moved on by each of offsets[first : first + count]."""
    result = types.UniTuple(Vector(array.dtype, LANES * len(starts)), count.literal_value)

    def emit(context: Any, builder: Any, data: Any, at: Any, table: Any, first: Any, _: Any) -> Any:
        vectors = []
        for index in range(len(result)):
            offset = builder.load(_address(context, builder, offsets, table, first, _INDEX(index)))
            vectors.append(_read_each(context, builder, array, data, at, offset))
        return context.make_tuple(builder, result, vectors)

    return result, emit


def _gather(lane_type: Any, array: Any, indices: Any, lanes: Any) -> Any:
    vector = Vector(lane_type, lanes.literal_value)

    def emit(context: Any, builder: Any, data: Any, table: Any, start: Any, _: Any) -> Any:
        values = context.get_value_type(vector)(None)
        for lane in map(_INDEX, range(vector.lanes)):
            index = builder.load(_address(context, builder, indices, table, start, lane))
            value = _read(
                builder, _address(context, builder, array, data, index), values.type.element
            )
            values = builder.insert_element(values, value, lane)
        return values

    return vector, emit


@_operation
def gather(array: Any, indices: Any, _start: Any, lanes: Any) -> Any:
    """array[indices[start : start + lanes]]"""
    return _gather(array.dtype, array, indices, lanes)


@_operation
def gather_pairs(array: Any, indices: Any, _start: Any, lanes: Any) -> Any:
    """From 16-bit values, array[i] | array[i + 1] << 16 for i in indices[start : start + lanes]."""
    return _gather(types.uint32, array, indices, lanes)


def _call(builder: Any, name: str, *values: Any) -> Any:
    """One of LLVM's intrinsics, whose result is of its first argument's type."""
    signature = ir.FunctionType(values[0].type, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), values)


def _pick_bytes(builder: Any, source: Any, order: Any) -> Any:
    """source[order], within each 128 bits of a register."""
    if LANES == 16:
        return _call(builder, "llvm.x86.avx2.pshuf.b", source, order)
    if binding.get_process_triple().startswith(("aarch64", "arm64")):
        return _call(builder, "llvm.aarch64.neon.tbl1.v16i8", source, order)
    picked = source.type(None)
    for byte in map(_INDEX, range(source.type.count)):
        value = builder.extract_element(source, builder.extract_element(order, byte))
        picked = builder.insert_element(picked, value, byte)
    return picked


@_operation
def pick_pairs(array: Any, indices: Any, picks: Any, _start: Any, lanes: Any) -> Any:
    """As `gather_pairs`, where each four pairs lie within TILE values from the first of them.
    `picks` has the place there of each byte, so that one shuffle fetches the four.
    """
    vector = Vector(types.uint32, lanes.literal_value)
    tile, register = (ir.VectorType(ir.IntType(8), 2 * count) for count in (TILE, LANES))

    def emit(
        context: Any, builder: Any, data: Any, table: Any, places: Any, at: Any, _: Any
    ) -> Any:
        registers = []
        for first in range(0, vector.lanes, LANES // 2):
            tiles = []
            for lane in map(_INDEX, range(first, first + LANES // 2, TILE // 2)):
                index = builder.load(_address(context, builder, indices, table, at, lane))
                tiles.append(_read(builder, _address(context, builder, array, data, index), tile))
            order = _address(context, builder, picks, places, at, _INDEX(first))
            registers.append(
                _pick_bytes(builder, _join(builder, tiles), _read(builder, order, register))
            )
        return builder.bitcast(_join(builder, registers), context.get_value_type(vector))

    return vector, emit


@_operation
def dot_pairs(pairs: Any, _weights: Any) -> Any:
    """Takes each 32-bit lane as two signed halves, and adds up the products of the halves."""
    result = Vector(types.int32, pairs.lanes)
    halves, wide = (ir.VectorType(ir.IntType(bits), 2 * pairs.lanes) for bits in (16, 32))

    def emit(_: Any, builder: Any, *values: Any) -> Any:
        products = builder.mul(*(builder.sext(builder.bitcast(v, halves), wide) for v in values))
        return builder.add(
            *(_shuffle(builder, products, products, range(n, wide.count, 2)) for n in (0, 1))
        )

    return result, emit


@_operation
def load_transposed(array: Any, starts: Any, _first: Any, _offset: Any) -> Any:
    """TILE values from `offset` past each of starts[first : first + LANES], turned so that all
    the first values come first, then all the second.
    """

    def emit(context: Any, builder: Any, data: Any, table: Any, first: Any, offset: Any) -> Any:
        tile = context.get_value_type(Vector(array.dtype, TILE))
        runs = []
        for lane in range(LANES):
            start = builder.load(_address(context, builder, starts, table, first, _INDEX(lane)))
            runs.append(
                _read(builder, _address(context, builder, array, data, offset, start), tile)
            )
        rows = [_join(builder, runs[row::TILE]) for row in range(TILE)]
        # Three perfect shuffles of the rows transpose each 8 x 8 tile.
        half = TILE // 2
        low = [n // TILE * TILE + n % TILE // 2 + n % 2 * LANES for n in range(LANES)]
        high = [lane + half for lane in low]
        for _ in range(3):
            pairs = zip(rows[:half], rows[half:], strict=True)
            rows = [_shuffle(builder, a, b, order) for a, b in pairs for order in (low, high)]
        return _join(builder, rows)

    return Vector(array.dtype, TILE * LANES), emit


@_operation
def store(array: Any, _index: Any, _vector: Any) -> Any:
    """array[index : index + lanes] = vector, bit for bit."""

    def emit(context: Any, builder: Any, data: Any, index: Any, value: Any) -> None:
        address = _address(context, builder, array, data, index)
        builder.store(value, builder.bitcast(address, value.type.as_pointer()), align=1)

    return types.none, emit


@_operation
def take(vector: Any, start: Any, step: Any, lanes: Any) -> Any:
    """`lanes` lanes, `step` apart from `start` on. Lanes outside the vector are 0."""
    wanted = [start.literal_value + n * step.literal_value for n in range(lanes.literal_value)]
    order = [lane if 0 <= lane < vector.lanes else vector.lanes for lane in wanted]
    return Vector(vector.dtype, len(order)), lambda _, builder, value, *__: _shuffle(
        builder, value, value.type(None), order
    )


def _widened_order(lanes: int) -> list[int]:
    quartets = (0, 2, 1, 3) if LANES == 16 else (0, 1, 2, 3)
    return [n // 16 * 16 + quartets[n // 4 % 4] * 4 + n % 4 for n in range(lanes)]


@_operation
def widen(vector: Any) -> Any:
    """16-bit lanes times 65,536, as 32-bit lanes, in the order of `reorder`."""
    result = Vector(types.int32, vector.lanes)
    order = [each for lane in _widened_order(vector.lanes) for each in (vector.lanes, lane)]
    return result, lambda context, builder, value: builder.bitcast(
        _shuffle(builder, value, value.type(None), order), context.get_value_type(result)
    )


@_operation
def reorder(vector: Any) -> Any:
    """Puts lanes into the order that widening gives most cheaply, or back. On AVX2, where a
    shuffle stays within 128 bits, that swaps the middle quartets of every sixteen.
    """
    return vector, lambda _, builder, value: _shuffle(
        builder, value, value, _widened_order(vector.lanes)
    )


@_operation
def running_sum(vector: Any) -> Any:
    """Each lane plus all before it."""

    def emit(_: Any, builder: Any, value: Any) -> Any:
        lanes, zero = range(vector.lanes), vector.lanes
        # Within 128 bits by shifting; then each such piece passes its total on.
        piece = 128 // vector.dtype.bitwidth
        run = 1
        while run < vector.lanes:
            if run < piece:
                order = [n - run if n % piece >= run else zero for n in lanes]
            else:
                order = [n // run * run - 1 if n & run else zero for n in lanes]
            value = builder.add(value, _shuffle(builder, value, value.type(None), order))
            run *= 2
        return value

    return vector, emit


@_operation
def convert(vector: Any, dtype: Any) -> Any:
    """As `astype`, between any two but from a float to an unsigned integer."""
    source, target = vector.dtype, dtype.instance_type
    result = Vector(target, vector.lanes)
    wider = target.bitwidth > source.bitwidth
    if isinstance(source, types.Float):
        name = "fptosi" if isinstance(target, types.Integer) else "fpext" if wider else "fptrunc"
    elif isinstance(target, types.Float):
        name = "sitofp" if source.signed else "uitofp"
    elif wider:
        name = "sext" if source.signed else "zext"
    else:
        name = "trunc" if target.bitwidth < source.bitwidth else "bitcast"
    return result, lambda context, builder, value, _: getattr(builder, name)(
        value, context.get_value_type(result)
    )


@_operation
def multiply_high(vector: Any, number: Any) -> Any:
    """The upper halves of the products of signed 16-bit lanes."""
    wide = Vector(types.int32, vector.lanes)

    def emit(context: Any, builder: Any, value: Any, factor: Any) -> Any:
        pair = value, _spread(context, builder, factor, number, vector)
        product = builder.mul(*(builder.sext(each, context.get_value_type(wide)) for each in pair))
        return builder.trunc(builder.lshr(product, product.type([16] * wide.lanes)), value.type)

    return vector, emit


@_operation
def sqrt(vector: Any) -> Any:
    name = f"llvm.sqrt.v{vector.lanes}f{vector.dtype.bitwidth}"
    return vector, lambda _, builder, value: _call(builder, name, value)


@_operation
def where(mask: Any, yes: Any, no: Any) -> Any:
    """As in NumPy. Two numbers give a vector of the first one's type."""
    vector = next((kind for kind in (yes, no) if isinstance(kind, Vector)), Vector(yes, mask.lanes))
    return vector, lambda context, builder, chosen, a, b: builder.select(
        chosen, _spread(context, builder, a, yes, vector), _spread(context, builder, b, no, vector)
    )


@_operation
def bits(mask: Any) -> Any:
    """An integer whose bit n is lane n of a comparison."""
    return types.int64, lambda _, builder, value: builder.zext(
        builder.bitcast(value, ir.IntType(mask.lanes)), ir.IntType(64)
    )


@_operation
def count_bits(number: Any) -> Any:
    return number, lambda _, builder, value: builder.ctpop(value)


def _define(functions: Iterable[Any], emit: Callable[..., Any], *, compares: bool = False) -> None:
    def typer(left: Any, right: Any) -> Vector | None:
        if isinstance(left, Vector) and (right == left or isinstance(right, types.Number)):
            return Vector(types.boolean, left.lanes) if compares else left
        return None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = signature.args
        second = _spread(context, builder, values[1], right, left)
        return emit(builder, left.dtype, values[0], second)

    for function in functions:
        type_callable(function)(lambda _: typer)
        lower_builtin(function, Vector, Vector)(lower)
        lower_builtin(function, Vector, types.Number)(lower)


def _define_arithmetic(name: str, signed: str, unsigned: str, real: str = "") -> None:
    def emit(builder: Any, dtype: Any, left: Any, right: Any) -> Any:
        whole = signed if getattr(dtype, "signed", False) else unsigned
        return getattr(builder, real if isinstance(dtype, types.Float) else whole)(left, right)

    _define([getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")], emit)


def _define_comparison(function: Any, symbol: str) -> None:
    def emit(builder: Any, dtype: Any, left: Any, right: Any) -> Any:
        if isinstance(dtype, types.Float):
            return builder.fcmp_ordered(symbol, left, right)
        return (builder.icmp_signed if dtype.signed else builder.icmp_unsigned)(symbol, left, right)

    _define([function], emit, compares=True)


_define_arithmetic("add", "add", "add", "fadd")
_define_arithmetic("sub", "sub", "sub", "fsub")
_define_arithmetic("mul", "mul", "mul", "fmul")
_define_arithmetic("truediv", "sdiv", "udiv", "fdiv")
_define_arithmetic("and", "and_", "and_")
_define_arithmetic("rshift", "ashr", "lshr")
_define_comparison(operator.lt, "<")
_define_comparison(operator.gt, ">")
_define_comparison(operator.ge, ">=")
_define_comparison(operator.eq, "==")
