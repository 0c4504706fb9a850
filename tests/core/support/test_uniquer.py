import gc
import pickle
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlir_core import AnyOf, Parameter, TupleOf
from mlir_core.support import Uniqued


class Box(Uniqued):
    content = Parameter(object)


def test_equal_keys_give_one_immutable_object():
    box = Box((1, "a"))
    assert box is Box((1, "a")) is pickle.loads(pickle.dumps(box))
    with pytest.raises(AttributeError, match="immutable"):
        box.content = 2


def test_keys_are_told_apart_by_type_and_bits():
    assert len({Box(value) for value in (0, False, 0.0, -0.0, (1,), (True,), (1.0,))}) == 7
    assert Box(float("nan")) is Box(float("nan"))


def test_a_choice_of_int_or_bool_keeps_them_apart():
    class One(Uniqued):
        value = Parameter(AnyOf(int, bool))

    class Many(Uniqued):
        values = Parameter(TupleOf(AnyOf(bool, int)))

    made = [One(1), One(True), Many([False]), Many([0])]
    assert [repr(each) for each in made] == ["One(1)", "One(True)", "Many((False,))", "Many((0,))"]
    assert made == [One(1), One(True), Many([False]), Many([0])]


def test_an_unused_object_is_freed():
    reference = weakref.ref(Box("short-lived"))
    gc.collect()
    assert reference() is None


def test_threads_that_all_miss_get_the_same_object():
    threads = 8
    all_have_missed = threading.Barrier(threads, timeout=30)

    class Contested(Uniqued):
        number = Parameter(int)

        def verify(self):
            all_have_missed.wait()

    with ThreadPoolExecutor(threads) as pool:
        results = list(pool.map(lambda _: [Contested(number) for number in range(20)], range(threads)))
    assert all(len(set(map(id, rivals))) == 1 for rivals in zip(*results, strict=True))
