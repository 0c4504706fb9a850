!row = tensor<3xi8>
#flip = affine_map<(d0, d1) -> (d1, d0)>
module attributes {demo.layout = #flip} {
  func.func @pick(%flag: i1, %other: !row) -> !row {
    %weights = arith.constant dense_resource<page> : !row
    cf.cond_br %flag, ^done(%weights : !row), ^add
  ^add:
    %total = arith.addi %weights, %other overflow<nsw> : !row
    cf.br ^done(%total : !row)
  ^done(%answer: !row):
    return %answer : !row
  }
}
{-# dialect_resources: { builtin: { page: "0x08000000070809" } } #-}
