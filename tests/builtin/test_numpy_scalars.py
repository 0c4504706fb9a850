import numpy as np
import pytest

from mlir_builtin import ArrayAttr, IntegerAttr, i1, true
from mlir_dialects import arith


def test_a_numpy_scalar_means_what_the_python_one_does():
    assert ArrayAttr([np.True_, np.int32(3), np.float32(0.5)]) is ArrayAttr([True, 3, 0.5])
    assert IntegerAttr(np.True_, i1) is arith.ConstantOp(np.True_).value is true


def test_a_numpy_float_is_no_integer():
    with pytest.raises(TypeError):
        IntegerAttr(np.float32(1))
