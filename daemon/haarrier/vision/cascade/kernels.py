"""Runs a cascade over one band of one pyramid level."""

from typing import Any

import numpy as np

from haarrier.vision.cascade.features import FLAT
from haarrier.vision.cascade.jit import inline, kernel, part
from haarrier.vision.cascade.simd import (
    LANES,
    bits,
    convert,
    gather_pairs,
    load,
    load_each,
    running_sum,
    splat,
    sqrt,
    store,
    take,
    where,
)
from haarrier.vision.cascade.tables import (
    BRANCH,
    CHECKER,
    COARSE,
    EDGE,
    FINE,
    LAST,
    NESTED,
    ROOT,
    STUMP,
)

BATCH = 4
WIDE = BATCH * LANES
RUN = 2 * LANES
RUN_END = RUN - 1
LANE_BITS = (1 << LANES) - 1
SECOND, THIRD, FOURTH = LANES, 2 * LANES, 3 * LANES
STRIP_GROUPS = 256
STRIP_STAGES = 4


@inline
def _tap(index: int, size: int, source_size: int) -> tuple[int, int]:
    position = 1.0 / (size / source_size) * (index + 0.5) - 0.5
    position = min(max(position, 0.0), source_size - 1.0)
    first = int(position)
    return first, int(np.rint((position - first) * 256))


@inline
def _store_split(sums: Any, row: int, x: int, plane: int, step: int, values: Any) -> None:
    if step == 1:
        store(sums, row + x, values)
    else:
        store(sums, row + (x >> 1), take(values, 0, 2, LANES))
        store(sums, row + (x >> 1) + (plane >> 1), take(values, 1, 2, LANES))


@part
def _integrate_row(gray, y, width, height, step, tilted, plane, row, done, sums, line, lines, taps):
    top, share = _tap(y, height, gray.shape[0])
    upper, lower = gray[top], gray[min(top + 1, gray.shape[0] - 1)]
    for x in range(gray.shape[1]):
        line[x] = upper[x] * (256 - share) + lower[x] * share
    shares, upright, squares, rising, falling = lines[0], lines[1], lines[2], lines[3], lines[4]
    carry = splat(0, np.uint32, RUN)
    square_carry = carry
    for x in range(0, width + 1, RUN):
        pairs = gather_pairs(line, taps, x, RUN)
        left = pairs & 0xFFFF
        pixels = (left * 256 + ((pairs >> 16) - left) * load(shares, x, RUN) + 0x8000) >> 16
        across = running_sum(pixels) + carry
        carry = take(across, RUN_END, 0, RUN)
        total = load(upright, x, RUN) + across
        store(upright, x, total)
        _store_split(sums, row, x, plane, step, total)
        square_across = running_sum(pixels * pixels) + square_carry
        square_carry = take(square_across, RUN_END, 0, RUN)
        total = load(squares, x, RUN) + square_across
        store(squares, x, total)
        _store_split(sums, row + (1 + tilted) * plane, x, plane, step, total)
        if tilted:
            up = load(rising, x + done, RUN) + across
            store(rising, x + done, up)
            at = len(falling) - plane - done + x
            down = load(falling, at, RUN) + across - pixels
            store(falling, at, down)
            _store_split(sums, row + plane, x, plane, step, up - down)


@inline
def _box(sums, at, left, right, down):
    top = load(sums, at + left, LANES) - load(sums, at + right, LANES)
    return top - load(sums, at + down + left, LANES) + load(sums, at + down + right, LANES)


_LANE_INDEX = np.arange(LANES, dtype=np.int32)


@part
def _open_row(sums, row, across, window_w, window_h, step, plane, pitch, starts, norms, count):
    left = 1 if step == 1 else plane >> 1
    right = (window_w - 1) % step * (plane >> 1) + (window_w - 1) // step
    down = (window_h - 2) * pitch
    area = float((window_w - 2) * (window_h - 2))
    for x in range(0, across, LANES):
        at = row + pitch + x
        total = convert(_box(sums, at, left, right, down), np.float64)
        squares = _box(sums, at + pitch - plane, left, right, down)
        spread = convert(convert(squares, np.uint32), np.float64) * area - total * total
        norm = convert(splat(1, np.float64, LANES) / sqrt(spread), np.float32)
        live = (convert(norm, np.float64) * area < FLAT) & (
            load(_LANE_INDEX, 0, LANES) < across - x
        )
        starts[count] = row + x
        store(norms, count * LANES, where(live, norm, 0))
        count += bits(live) != 0
    return count


@inline
def _feature(sums, at, node):
    o = node.offsets
    if node.shape == EDGE:
        middle = load_each(sums, at, o[11]) - load_each(sums, at, o[0])
        ends = load_each(sums, at, o[9]) - load_each(sums, at, o[1])
        ends += load_each(sums, at, o[10]) - load_each(sums, at, o[2])
        return convert(ends + middle + middle, np.float32)
    if node.shape == NESTED:
        inner = load_each(sums, at, o[10]) - load_each(sums, at, o[0])
        inner += load_each(sums, at, o[11]) - load_each(sums, at, o[1])
        outer = load_each(sums, at, o[8]) - load_each(sums, at, o[2])
        outer += load_each(sums, at, o[9]) - load_each(sums, at, o[3])
        return convert(outer + inner * node.factor, np.float32)
    if node.shape == CHECKER:
        sides = load_each(sums, at, o[11]) * 2 - load_each(sums, at, o[0])
        sides -= load_each(sums, at, o[1]) + load_each(sums, at, o[2]) + load_each(sums, at, o[3])
        outer = load_each(sums, at, o[7]) + load_each(sums, at, o[8])
        outer += load_each(sums, at, o[9]) + load_each(sums, at, o[10])
        return convert(outer + sides * 2, np.float32)
    value = splat(0, np.float32, WIDE)
    for rect in range(3):
        area = load_each(sums, at, o[4 * rect]) - load_each(sums, at, o[4 * rect + 1])
        area += load_each(sums, at, o[4 * rect + 3]) - load_each(sums, at, o[4 * rect + 2])
        value += convert(area, np.float32) * node.weights[rect]
    return value


@part
def _vote(sums, nodes, stage, grain, starts, norms, group, out):
    at = (
        np.intp(starts[group]),
        np.intp(starts[group + 1]),
        np.intp(starts[group + 2]),
        np.intp(starts[group + 3]),
    )
    norm = load(norms, group * LANES, WIDE)
    total = splat(stage.start[grain], np.int32, WIDE)
    reached = total
    root = 0
    for index in range(stage.first, stage.end):
        node = nodes[np.uintp(index)]
        below = _feature(sums, at, node) * norm < node.threshold
        votes = node.votes
        if node.place == STUMP:
            total += where(below, votes[grain, 0], 0)
            continue
        vote = where(below, votes[grain, 0], votes[grain, 1])
        if node.place == ROOT:
            reached, root = vote, index
        else:
            reached = where(reached == BRANCH + index - root, vote, reached)
            if node.place == LAST:
                total += reached
    store(out, 0, total)


def _skips() -> Any:
    table = np.zeros(2 << LANES, np.int32)
    for entry in range(len(table)):
        skipped = entry >> LANES
        for lane in range(LANES):
            skipped |= (entry & ~skipped & 1 << lane) << 1
        table[entry] = skipped
    return table


_SKIPS = _skips()
_LANE_BIT = (1 << _LANE_INDEX).astype(np.int32)


@part
def _run_stage(sums, nodes, stage, skips, starts, norms, margins, first, end):
    for spare in range(end, end + BATCH):
        starts[spare] = starts[first]
        store(norms, spare * LANES, splat(0, np.float32, LANES))
    kept = first
    skipped, previous = 0, 0
    for group in range(first, end, BATCH):
        out = margins[group * LANES :]
        _vote(sums, nodes, stage, np.uintp(COARSE), starts, norms, group, out)
        total = load(out, 0, WIDE)
        live = load(norms, group * LANES, WIDE) > 0
        if bits(live & (total < 0) & (total >= stage.first - stage.end)):
            _vote(sums, nodes, stage, np.uintp(FINE), starts, norms, group, out)
            store(out, 0, total + (load(out, 0, WIDE) >> stage.fine_bits))
        for each in range(group, group + BATCH):
            start = starts[np.uintp(each)]
            margin = load(margins, each * LANES, LANES)
            norm = load(norms, each * LANES, LANES)
            if skips:
                carried = skipped & (1 << LANES) if start == previous + LANES else 0
                skipped = _SKIPS[np.uintp(carried | bits((norm > 0) & (margin < 0)))]
                previous = start
                norm = where((load(_LANE_BIT, 0, LANES) & skipped) == 0, norm, 0)
            norm = where(margin < 0, 0, norm)
            starts[np.uintp(kept)] = start
            store(norms, kept * LANES, norm)
            store(margins, kept * LANES, margin)
            kept += bits(norm > 0) != 0
    return kept


@kernel
def scan_band(
    gray,
    band,
    window,
    tilted,
    skips,
    plane,
    nodes,
    stages,
    sums,
    line,
    lines,
    taps,
    starts,
    norms,
    margins,
    boxes,
    scores,
):
    scale, width, height, step, top, rows = band
    window_w, window_h = window
    pitch = (2 + tilted) * plane
    for x in range(width + RUN):
        taps[x], lines[0, x] = _tap(x - 1, width, gray.shape[1])
    across = (width - window_w) // step + 1
    done = count = settled = 0
    early = min(STRIP_STAGES, len(stages))
    for row in range(rows):
        while done <= row * step + window_h:
            _integrate_row(
                gray,
                top + done - 1,
                width,
                height,
                step,
                tilted,
                plane,
                done * pitch,
                done,
                sums,
                line,
                lines,
                taps,
            )
            done += 1
        count = _open_row(
            sums,
            row * step * pitch,
            across,
            window_w,
            window_h,
            step,
            plane,
            pitch,
            starts,
            norms,
            count,
        )
        if count - settled >= STRIP_GROUPS or row == rows - 1:
            for index in range(len(stages) if row == rows - 1 else early):
                first = settled if index < early else 0
                count = _run_stage(
                    sums,
                    nodes,
                    stages[index],
                    skips and index == 0,
                    starts,
                    norms,
                    margins,
                    first,
                    count,
                )
            settled = count
    unit = stages[-1].unit if len(stages) else 0.0
    found = 0
    factor = np.float32(scale)
    for group in range(count):
        y, column = divmod(starts[group], pitch)
        for lane in range(LANES):
            if norms[group * LANES + lane] > 0:
                boxes[found, 0] = np.rint(np.float32((column + lane) * step) * factor)
                boxes[found, 1] = np.rint(np.float32(top + y) * factor)
                boxes[found, 2] = np.rint(np.float32(window_w) * factor)
                boxes[found, 3] = np.rint(np.float32(window_h) * factor)
                scores[found] = margins[group * LANES + lane] * unit
                found += 1
    return found
