"""A small neural network in whole numbers, so that every machine and both engines get the same value.

Its input is one small number for each feature. Each picks a row of weights; the rows are summed into a
first layer, which feeds a second, and then the value. A row is packed into one Python integer, with a
field of bits for each unit, so that a single addition adds the whole row.
"""

from typing import Final, final

from mypy_extensions import i64

FIRST_UNITS: Final = 64
SECOND_UNITS: Final = 16
#: A weight of 1.0 is stored as this. The second layer's bias is stored at its square.
WEIGHT_SCALE: Final = 1024
#: A value of 1.0 is returned as this.
ONE: Final[i64] = 1 << 16

# The fields have no sign, so each holds its sum plus half its range. They are too wide to overflow.
_FIRST_BITS: Final = 24
_SECOND_BITS: Final = 48


def _packed(weights: list[int], bits: int) -> int:
    return sum([weight << (bits * unit) for unit, weight in enumerate(weights)])


def _half_ranges(units: int, bits: int) -> int:
    return _packed([1 << (bits - 1)] * units, bits)


@final
class Network:
    """Made from the number of values that each feature takes, and all the weights in one list.

    The list has a row of the first layer for each value of each feature; then for each first unit its
    weights in the second layer; the second layer's bias; and the output's weights and bias.
    """

    def __init__(self, sizes: list[int], weights: list[int]) -> None:
        first_end = sum(sizes) * FIRST_UNITS
        second_end = first_end + (FIRST_UNITS + 1) * SECOND_UNITS
        if len(weights) != second_end + SECOND_UNITS + 1:
            raise ValueError("the weights were trained for other features")
        rows = [
            _packed(weights[at : at + FIRST_UNITS], _FIRST_BITS) for at in range(0, first_end, FIRST_UNITS)
        ]
        self.rows: Final[list[list[int]]] = []
        for size in sizes:
            self.rows.append(rows[:size])
            rows = rows[size:]
        self.first_bias: Final = _half_ranges(FIRST_UNITS, _FIRST_BITS)
        self.second: Final[list[int]] = [
            _packed(weights[at : at + SECOND_UNITS], _SECOND_BITS)
            for at in range(first_end, second_end, SECOND_UNITS)
        ]
        self.second_bias: Final = self.second.pop() * WEIGHT_SCALE + _half_ranges(SECOND_UNITS, _SECOND_BITS)
        self.output: Final = weights[second_end:-1]
        self.output_bias: Final[i64] = weights[-1] * WEIGHT_SCALE**2

    def value(self, features: list[int]) -> i64:
        """The value of these features, in units of 1 / `ONE`. A feature past its size counts as its last."""
        total = self.first_bias
        for number in range(i64(len(features))):
            rows = self.rows[number]
            total += rows[min(features[number], len(rows) - 1)]
        first = total.to_bytes(3 * FIRST_UNITS, "little")

        total = self.second_bias
        for unit in range(i64(FIRST_UNITS)):
            if first[3 * unit + 2] >= 128:
                total += self.second[unit] * int(_field(first, 3 * unit) - (1 << 23))
        second = total.to_bytes(6 * SECOND_UNITS, "little")

        value = self.output_bias
        for unit in range(i64(SECOND_UNITS)):
            if second[6 * unit + 5] >= 128:
                active = (_field(second, 6 * unit + 3) - (1 << 23)) << 24 | _field(second, 6 * unit)
                value += active * i64(self.output[unit])
        return value // (WEIGHT_SCALE**3 // ONE)


def _field(data: bytes, at: i64) -> i64:
    """Three bytes, lowest first."""
    return i64(data[at]) | i64(data[at + 1]) << 8 | i64(data[at + 2]) << 16
