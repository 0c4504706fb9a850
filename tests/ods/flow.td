include "mlir/IR/OpBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Flow : Dialect { let name = "flow"; let cppNamespace = "::flow"; }
def Cheap : NativeOpTrait<"Cheap">;
def Timed : OpInterface<"Timed"> { let cppNamespace = "::flow"; }

def Cell : TypeDef<Flow, "Cell", [MemRefElementTypeInterface]> { let mnemonic = "cell"; }
def Tile : TypeDef<Flow, "Tile", [ShapedTypeInterface]> { let mnemonic = "tile"; let hasCustomAssemblyFormat = 1; }
def Flags : I32BitEnum<"Flags", "", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"real", 0>]> {
  let cppNamespace = "::flow";
}
def FlagsAttr : EnumAttr<Flow, Flags, "flags"> { let assemblyFormat = "`<` $value `>`"; }

def FuncOp : Op<Flow, "func", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
def CallOp : Op<Flow, "call", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` type($operands)";
}
def YieldOp : Op<Flow, "yield", [ReturnLike, Terminator, Pure]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}
def ForkOp : Op<Flow, "fork", [BranchOpInterface, Terminator, AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$rightValues, Variadic<I32>:$leftValues);
  let successors = (successor AnySuccessor:$leftBlock, AnySuccessor:$rightBlock);
  let assemblyFormat = "$leftBlock `[` $leftValues `]` $rightBlock `[` $rightValues `]` attr-dict";
}
def EitherOp : Op<Flow, "either", [RegionBranchOpInterface, NoRegionArguments, RecursiveMemoryEffects]> {
  let results = (outs Variadic<I32>:$results);
  let regions = (region AnyRegion:$first, AnyRegion:$second);
  let assemblyFormat = "`->` type($results) $first $second attr-dict";
}
def MaybeOp : Op<Flow, "maybe", [RegionBranchOpInterface, NoRegionArguments, RecursiveMemoryEffects]> {
  let arguments = (ins Variadic<I32>:$otherwise);
  let results = (outs Variadic<I32>:$results);
  let regions = (region AnyRegion:$body);
}
def SpinOp : Op<Flow, "spin", [LoopLikeOpInterface, Timed]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}
def SplitOp : Op<Flow, "split", [Cheap]> {
  let arguments = (ins DefaultValuedAttr<FlagsAttr, "{}">:$flags, DefaultValuedAttr<StrAttr, "{}">:$note);
  let results = (outs Cell:$lowHalf, Cell:$high);
  let assemblyFormat = "attr-dict";
}
def FillOp : Op<Flow, "fill", [AllElementTypesMatch<["tile", "value"]>]> {
  let arguments = (ins Tile:$tile, F32:$value);
  let assemblyFormat = "$tile `,` $value attr-dict `:` type($tile)";
}
