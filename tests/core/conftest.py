import pytest

from mlir_core import Context, UnregisteredOp


@pytest.fixture(scope="session")
def context():
    return Context(allow_unregistered=True)


@pytest.fixture(scope="session")
def make():
    """`make(operands, result_types, ...)` builds an unregistered op."""
    return UnregisteredOp.named("demo.op").create


@pytest.fixture
def looping(context):
    """A module with a forward reference, a back edge, a nested region and a call."""
    return context.parse(
        """
        func.func @count(%limit: i32) -> i32 {
          cf.br ^start
        ^exit:
          return %next : i32
        ^start:
          %one = arith.constant 1 : i32
          cf.br ^loop(%one : i32)
        ^loop(%i: i32):
          %next = arith.addi %i, %one : i32
          %more = "demo.test"(%limit) ({
            %again = func.call @count(%next) : (i32) -> i32
            "demo.yield"(%again) {note = "inner"} : (i32) -> ()
          }) : (i32) -> i1
          cf.cond_br %more, ^loop(%next : i32), ^exit
        }
        """
    )
