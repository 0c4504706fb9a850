"""Where `buffer-deallocation-pipeline` frees, and what it refuses."""

import numpy as np
import pytest

from mlir_core import Context, MLIRError

M = "memref<4xi32>"


def new(name):
    return f"{name} = memref.alloc() : {M}  linalg.fill ins(%k : i32) outs({name} : {M})"


def main(body, others=""):
    return f"""{others}
    func.func @main(%a: {M}, %n: index) -> {M} {{
      %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %k = arith.constant 5 : i32
      %yes = arith.cmpi ne, %n, %c0 : index
      {body}
      return %r : {M}
    }}"""


@pytest.fixture
def freed(outcome):
    def check(text):
        module = (context := Context()).parse(text)
        inputs = [(np.int32([1, 2, 3, 4]), n) for n in range(4)]
        expected = [outcome(module, *each)._replace(leaks=0) for each in inputs]
        context.run("buffer-deallocation-pipeline", module)
        assert [outcome(module, *each) for each in inputs] == expected
        return module

    return check


def names(module):
    return [op.name for op in module.walk()]


def test_a_buffer_is_freed_right_after_the_last_use_of_its_views(freed):
    body = f"""{new("%x")}  %view = memref.cast %x : {M} to memref<?xi32>  %v = memref.load %view[%n] : memref<?xi32>
      {new("%r")}  memref.store %v, %r[%c0] : {M}"""
    found = names(freed(main(body)))
    assert found[found.index("memref.load") + 1 :][:2] == ["memref.dealloc", "memref.alloc"]


STATIC = {
    "branches": f"""{new("%x")}
      %r = scf.if %yes -> {M} {{ scf.yield %x : {M} }} else {{ {new("%y")} scf.yield %y : {M} }}""",
    "a new buffer each time": f"""{new("%x")}
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%old = %x) -> {M} {{
        {new("%y")} memref.copy %old, %y : {M} to {M}  scf.yield %y : {M} }}""",
    "swap": f"""{new("%x")} {new("%y")}
      %r, %s = scf.for %i = %c0 to %n step %c1 iter_args(%p = %x, %q = %y) -> ({M}, {M}) {{
        scf.yield %q, %p : {M}, {M} }}""",
    "blocks": f"""{new("%x")} {new("%y")}  cf.cond_br %yes, ^end(%x : {M}), ^end(%y : {M})  ^end(%r: {M}):""",
    "clone": f"%x = bufferization.clone %a : {M} to {M}  %r = bufferization.clone %x : {M} to {M}",
    "realloc": f"""{new("%x")}  %y = memref.realloc %x : {M} to memref<9xi32>
      %r = memref.realloc %y : memref<9xi32> to {M}""",
    "freed by the program": f"""{new("%x")} {new("%y")} {new("%r")}
      memref.dealloc %x : {M}""",
}


@pytest.mark.parametrize("body", STATIC.values(), ids=STATIC)
def test_known_ownership_needs_no_flag(freed, body):
    text = str(freed(main(body)))
    assert "arith.constant true" not in text
    assert "extract_aligned_pointer" not in text


def test_a_flag_says_whether_a_branch_allocated(freed):
    body = f"%r = scf.if %yes -> {M} {{ scf.yield %a : {M} }} else {{ {new('%y')} scf.yield %y : {M} }}"
    text = str(freed(main(body)))
    assert f"-> ({M}, i1)" in text
    assert "extract_aligned_pointer" not in text


def test_addresses_decide_between_two_buffers(freed):
    body = f"{new('%x')} {new('%y')} %r = arith.select %yes, %x, %y : {M}"
    found = names(freed(main(body)))
    assert "memref.extract_aligned_pointer_as_index" in found
    assert "memref.copy" not in found


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_a_result_still_aliases_the_argument_for_a_known_caller(freed, visibility):
    callee = f"""func.func {visibility} @down(%x: {M}, %n: index) -> {M} {{
      %c1 = arith.constant 1 : index  %c3 = arith.constant 3 : index  %k = arith.constant 5 : i32
      %done = arith.cmpi ule, %n, %c1 : index  cf.cond_br %done, ^end, ^again
      ^end: return %x : {M}
      ^again: {new("%y")}  %far = arith.cmpi eq, %n, %c3 : index  %z = arith.select %far, %y, %x : {M}
      %m = arith.subi %n, %c1 : index  %r = func.call @down(%z, %m) : ({M}, index) -> {M}  return %r : {M} }}"""
    body = f"%r = func.call @down(%a, %n) : ({M}, index) -> {M}  memref.store %k, %r[%c1] : {M}"
    module = freed(main(body, callee))
    assert len(list(module.walk("func.func"))) == (2 if visibility == "private" else 3)


def test_a_buffer_marked_as_manual_is_left_alone():
    body = f"%x = memref.alloc() {{bufferization.manual_deallocation}} : {M}  {new('%r')}"
    module = (context := Context()).parse(main(body))
    context.run("buffer-deallocation-pipeline", module)
    assert "memref.dealloc" not in names(module)


REFUSED = {
    "puts a buffer into memory": f"""{new("%r")} %box = memref.alloca() : memref<{M}>
      memref.store %r, %box[] : memref<{M}>""",
    "its address does not tell": f"""%bytes = memref.alloc() : memref<32xi8>
      %x = memref.view %bytes[%n][] : memref<32xi8> to {M}  %r = arith.select %yes, %x, %a : {M}""",
    "frees itself in some cases": f"""{new("%x")}  %r = arith.select %yes, %x, %a : {M}
      scf.if %yes {{ }} else {{ memref.dealloc %x : {M} }}""",
}


@pytest.mark.parametrize(("message", "body"), REFUSED.items(), ids=REFUSED)
def test_what_cannot_be_followed_is_refused(message, body):
    module = (context := Context()).parse(main(body))
    with pytest.raises(MLIRError, match=message):
        context.run("buffer-deallocation-pipeline", module)


def test_a_long_chain_of_selects_frees_its_losers_on_the_way(freed):
    links = [f"{new(f'%x{n}')}  %s{n} = arith.select %yes, %s{n - 1}, %x{n} : {M}" for n in range(1, 30)]
    module = freed(main(f"{new('%s0')} {' '.join(links)}  %r = arith.select %yes, %s29, %a : {M}"))
    assert names(module).count("arith.cmpi") < 12


def test_a_conditional_dealloc_frees_once_what_is_not_retained(outcome, mlir_opt):
    text = main(f"""{new("%x")} {new("%y")}  %true = arith.constant true  %no = arith.xori %yes, %true : i1
      %s = arith.select %yes, %x, %y : {M}  %view = memref.cast %s : {M} to memref<?xi32>
      %owns = bufferization.dealloc (%x, %s, %y : {M}, {M}, {M}) if (%yes, %yes, %yes) retain (%view : memref<?xi32>)
      %r = bufferization.clone %s : {M} to {M}
      bufferization.dealloc (%x, %s, %y, %s : {M}, {M}, {M}, {M}) if (%no, %owns, %no, %true)""")
    inputs = [(np.int32([1, 2, 3, 4]), n) for n in range(2)]
    expected = [outcome(Context().parse(text), *each) for each in inputs]
    for pipeline in ("convert-bufferization-to-memref", "buffer-deallocation-pipeline"):
        module = (context := Context()).parse(text)
        context.run(pipeline, module)
        assert [outcome(module, *each) for each in inputs] == expected
        assert "bufferization" not in mlir_opt(str(module))
