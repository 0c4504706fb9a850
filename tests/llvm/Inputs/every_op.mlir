llvm.func @numbers(%i: i32, %x: f32, %v: vector<4xi32>, %p: !llvm.ptr) -> i32 {
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %1 = llvm.sub %i, %0 : i32
  %2 = llvm.mul %v, %v overflow<nuw> : vector<4xi32>
  %3 = llvm.udiv exact %i, %1 : i32
  %4 = llvm.sdiv %i, %1 : i32
  %5 = llvm.urem %i, %1 : i32
  %6 = llvm.srem %i, %1 : i32
  %7 = llvm.and %i, %1 : i32
  %8 = llvm.or disjoint %i, %1 : i32
  %9 = llvm.xor %i, %1 : i32
  %10 = llvm.shl %i, %1 : i32
  %11 = llvm.lshr exact %i, %1 : i32
  %12 = llvm.ashr %i, %1 : i32
  %13 = llvm.fadd %x, %x {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %14 = llvm.fsub %x, %13 : f32
  %15 = llvm.fmul %x, %13 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %16 = llvm.fdiv %x, %13 : f32
  %17 = llvm.frem %x, %13 : f32
  %18 = llvm.fneg %x : f32
  %19 = llvm.icmp "ult" %v, %2 : vector<4xi32>
  %20 = llvm.fcmp "_true" %x, %13 : f32
  %21 = llvm.select %20, %i, %0 : i1, i32
  %22 = llvm.freeze %i : i32
  %23 = llvm.bitcast %x : f32 to i32
  %24 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %25 = llvm.inttoptr %i dereferenceable<bytes = 8, mayBeNull = true> : i32 to !llvm.ptr
  %26 = llvm.ptrtoint %p : !llvm.ptr to i64
  %27 = llvm.sext %i : i32 to i64
  %28 = llvm.zext nneg %i : i32 to i64
  %29 = llvm.trunc %i overflow<nsw> : i32 to i8
  %30 = llvm.sitofp %i : i32 to f32
  %31 = llvm.uitofp nneg %i : i32 to f80
  %32 = llvm.fptosi %x : f32 to i32
  %33 = llvm.fptoui %x : f32 to i32
  %34 = llvm.fpext %x : f32 to !llvm.ppc_fp128
  %35 = llvm.fptrunc %x : f32 to bf16
  llvm.return %21 : i32
}
// -----
!node = !llvm.struct<"node", (ptr, array<2 x struct<packed (i8, f64)>>)>
llvm.func @parts(%n: !node, %v: vector<4xf32>, %i: i32, %x: f32, %t: !llvm.target<"spirv.Image", f32, 1, 0>) {
  %0 = llvm.extractvalue %n[1, 0, 1] : !node
  %1 = llvm.insertvalue %0, %n[1, 1, 1] : !node
  %2 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %3 = llvm.insertelement %x, %v[%i : i32] : vector<4xf32>
  %4 = llvm.shufflevector %v, %3 [7, -1] : vector<4xf32>
  %5 = llvm.mlir.constant(3 : index) : i64
  %6 = llvm.mlir.constant("hé") : !llvm.array<3 x i8>
  %7 = llvm.mlir.constant([1 : i8, 2.0]) : !llvm.struct<(i8, f64)>
  %8 = llvm.mlir.undef : !llvm.struct<"cycle", (struct<"other", (struct<"cycle">)>, struct<"hidden", opaque>)>
  %9 = llvm.mlir.poison : vector<[2]x!llvm.ptr<1>>
  %10 = llvm.mlir.zero : !llvm.x86_amx
  %11 = llvm.mlir.none : !llvm.token
  llvm.return
}
// -----
#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0, constant = true>
#scope = #llvm.alias_scope<id = "a", domain = <id = "f">, description = "the first">
llvm.func @memory(%i: i32, %x: f32, %on: i1) {
  %p = llvm.alloca %i x !llvm.array<4 x struct<(i32, f32)>> {alignment = 16} : (i32) -> !llvm.ptr
  %q = llvm.getelementptr inbounds|nuw %p[0, %i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x struct<(i32, f32)>>
  %0 = llvm.load volatile %q atomic syncscope("agent") acquire invariant {alignment = 4, tbaa = [#tag]} : !llvm.ptr -> f32
  llvm.store %x, %q invariant_group {alias_scopes = [#scope], nontemporal} : f32, !llvm.ptr
  %1 = llvm.atomicrmw volatile _xor %p, %i seq_cst : !llvm.ptr, i32
  %2 = llvm.cmpxchg weak %p, %i, %1 acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("singlethread") release
  %3 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.intr.experimental.noalias.scope.decl #scope
  "llvm.intr.memcpy"(%p, %q, %i) <{isVolatile = false, noalias_scopes = [#scope]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.intr.assume %on ["align"(%p, %i : !llvm.ptr, i32)] : i1
  %4 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %5 = llvm.intr.experimental.constrained.fptrunc %x upward strict : f32 to f16
  %6 = llvm.intr.stepvector : vector<4xi32>
  %7 = "llvm.intr.vector.interleave2"(%6, %6) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  %8 = llvm.intr.vector.extract %7[4] : vector<4xi32> from vector<8xi32>
  %mask = llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<4xi1>
  %all = llvm.getelementptr %p[%6] : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, i32
  %9 = llvm.intr.masked.gather %all, %mask, %8 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.scatter %9, %all, %mask {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  %floats = llvm.mlir.zero : vector<4xf32>
  %10 = "llvm.intr.vector.reduce.fadd"(%x, %floats) : (f32, vector<4xf32>) -> f32
  %11 = llvm.intr.vector.reduce.fmax(%floats) : (vector<4xf32>) -> f32
  %12 = llvm.intr.expect.with.probability %i, %i, 0.75 : i32
  %13 = "llvm.intr.annotation"(%i, %p, %q, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  llvm.return
}
// -----
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 4 : i32, followupAll = <mustProgress = true>>,
  pipeline = <initiationinterval = 2 : i32>, unrollAndJam = <count = 2 : i32>, licm = <versioningDisable = true>>
llvm.func extern_weak hidden @log(!llvm.ptr {llvm.noundef}, ...) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 9>})
llvm.func internal unnamed_addr fastcc @flow(%i: i32, %on: i1) vscale_range(1, 16) attributes {personality = @log,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sve"]>} {
  %p = llvm.blockaddress <function = @flow, tag = <id = 1>> : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.call tail @log(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"()] {no_unwind} : (!llvm.ptr {llvm.nonnull}, i32) -> i32
  llvm.call coldcc %p(%i) : !llvm.ptr, (i32) -> ()
  %1 = llvm.call_intrinsic "llvm.x86.rdpid"() : () -> (i32 {llvm.noundef})
  %2 = llvm.inline_asm has_side_effects asm_dialect = intel "bswap $0", "=r,0" %i : (i32) -> i32
  llvm.cond_br %on weights([1, 9]), ^a(%i : i32), ^b
^a(%j: i32):
  llvm.blocktag <id = 1>
  llvm.switch %j : i32, ^b [-1: ^a(%0 : i32), 7: ^c]
^b:
  llvm.indirectbr %p : !llvm.ptr, [^a(%i : i32), ^e]
^c:
  %3 = llvm.invoke @log(%p) to ^e unwind ^d vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
^d:
  %4 = llvm.landingpad cleanup (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %4 : !llvm.struct<(ptr, i32)>
^e:
  llvm.br ^f {loop_annotation = #loop}
^f:
  llvm.unreachable
}
// -----
module attributes {llvm.data_layout = "e-m:e-p270:32:32-i64:64-n8:16-S128",
    dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">,
    dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 64 : i32>>} {
  llvm.comdat @groups {
    llvm.comdat_selector @one largest
  }
  llvm.mlir.global private thread_local unnamed_addr constant @text("a\00") comdat(@groups::@one) {alignment = 1}
  llvm.mlir.global @pointer() {addr_space = 1 : i32} : !llvm.ptr {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.alias weak protected @other {dso_local} : i8 {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @start() -> !llvm.ptr {
    %0 = llvm.mlir.addressof @other : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc internal hidden @picked : !llvm.func<void ()>, !llvm.ptr @start
  llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [1 : i32], data = [@text]
  llvm.linker_options ["-lm"]
  llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]
}
// -----
#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", flags = "Public|NonTrivial", elements = #next, #llvm.di_subrange<count = 4>>
#space = #llvm.di_namespace<name = "n", exportSymbols = false>
#using = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #space>
#f = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", line = 3, subprogramFlags = "Definition|Optimized", type = <types = #llvm.di_null_type, #int>, retainedNodes = #using>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #f, line = 4, column = 2>, discriminator = 1>
#local = #llvm.di_local_variable<scope = #block, name = "head", arg = 1, type = #list, flags = Protected>
#count = #llvm.di_global_variable<scope = #unit, name = "count", file = #file, line = 1, type = #int, isDefined = true>
llvm.mlir.global @count(0 : i32) {dbg_exprs = [#llvm.di_global_variable_expression<var = #count, expr = <>>]} : i32
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.dbg.declare #local = %p : !llvm.ptr
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(16, DW_ATE_signed)]> = %p : !llvm.ptr
  llvm.intr.dbg.label #llvm.di_label<scope = #f, name = "done">
  llvm.return
} loc(fused<#f>["list.c":3:1])
