"""The cache of sliced computations."""

from tests.strategy.caches import clear_caches
from wette.strategy.slicing import cached, finish


def counting_square(size):
    """Returns a cached sliced computation, and the list of arguments that it computed in full."""
    computed = []

    @cached(size)
    def square(number):
        yield
        computed.append(number)
        return number**2

    return square, computed


def test_the_least_recently_used_result_is_dropped():
    square, computed = counting_square(2)
    assert [finish(square(number)) for number in (0, 2, 0, 3, 0, 2)] == [0, 4, 0, 9, 0, 4]
    assert computed == [0, 2, 3, 2]


def test_an_abandoned_computation_is_done_again():
    square, computed = counting_square(2)
    next(square(3))
    assert (finish(square(3)), computed) == (9, [3])


def test_clearing_the_caches_makes_a_computation_run_again():
    square, computed = counting_square(2)
    finish(square(3))
    clear_caches()
    assert (finish(square(3)), computed) == (9, [3, 3])
