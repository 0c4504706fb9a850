"""The enumerations of the dialect, with LLVM's numbers."""

from mlir_core import BitEnum, KeywordEnum


class AsmDialect(KeywordEnum):
    """The syntax of inline assembly."""

    att = 0
    intel = 1


class AtomicBinOp(KeywordEnum):
    """How `llvm.atomicrmw` combines the old value with the new."""

    xchg = 0
    add = 1
    sub = 2
    and_ = 3, "_and"
    nand = 4
    or_ = 5, "_or"
    xor = 6, "_xor"
    max = 7
    min = 8
    umax = 9
    umin = 10
    fadd = 11
    fsub = 12
    fmax = 13
    fmin = 14
    uinc_wrap = 15
    udec_wrap = 16
    usub_cond = 17
    usub_sat = 18
    fmaximum = 19
    fminimum = 20


class AtomicOrdering(KeywordEnum):
    """How an atomic access is ordered against others."""

    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 4
    release = 5
    acq_rel = 6
    seq_cst = 7


class CConv(KeywordEnum):
    """A calling convention."""

    ccc = 0
    fastcc = 8
    coldcc = 9
    cc_10 = 10
    cc_11 = 11
    anyregcc = 13
    preserve_mostcc = 14
    preserve_allcc = 15
    swiftcc = 16
    cxx_fast_tlscc = 17
    tailcc = 18
    cfguard_checkcc = 19
    swifttailcc = 20
    x86_stdcallcc = 64
    x86_fastcallcc = 65
    arm_apcscc = 66
    arm_aapcscc = 67
    arm_aapcs_vfpcc = 68
    msp430_intrcc = 69
    x86_thiscallcc = 70
    ptx_kernelcc = 71
    ptx_devicecc = 72
    spir_funccc = 75
    spir_kernelcc = 76
    intel_ocl_bicc = 77
    x86_64_sysvcc = 78
    win64cc = 79
    x86_vectorcallcc = 80
    hhvmcc = 81
    hhvm_ccc = 82
    x86_intrcc = 83
    avr_intrcc = 84
    avr_builtincc = 86
    amdgpu_vscc = 87
    amdgpu_gscc = 88
    amdgpu_cscc = 90
    amdgpu_kernelcc = 91
    x86_regcallcc = 92
    amdgpu_hscc = 93
    msp430_builtincc = 94
    amdgpu_lscc = 95
    amdgpu_escc = 96
    aarch64_vectorcallcc = 97
    aarch64_sve_vectorcallcc = 98
    wasm_emscripten_invokecc = 99
    amdgpu_gfxcc = 100
    m68k_intrcc = 101


class TailCallKind(KeywordEnum):
    """Whether a call may, must or must not reuse its caller's frame."""

    none = 0
    tail = 1
    musttail = 2
    notail = 3


class ICmpPredicate(KeywordEnum):
    """A comparison of integers or pointers."""

    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9


class FCmpPredicate(KeywordEnum):
    """A comparison of floats. If one is NaN, an `o` makes it false and a `u` true."""

    false = 0, "_false"
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    true = 15, "_true"


class Linkage(KeywordEnum):
    """How a symbol combines with its namesakes in other modules."""

    external = 0
    available_externally = 1
    linkonce = 2
    linkonce_odr = 3
    weak = 4
    weak_odr = 5
    appending = 6
    internal = 7
    private = 8
    extern_weak = 9
    common = 10


class Comdat(KeywordEnum):
    """Which of several sections of one name the linker keeps."""

    any = 0
    exactmatch = 1
    largest = 2
    nodeduplicate = 3
    samesize = 4


class UnnamedAddr(KeywordEnum):
    """Where a symbol's address does not matter."""

    none = 0, ""
    local_unnamed_addr = 1
    unnamed_addr = 2


class Visibility(KeywordEnum):
    """Whether a symbol is seen outside its shared object."""

    default = 0, ""
    hidden = 1
    protected = 2


class ModRefInfo(KeywordEnum):
    """What a function may do to a kind of memory."""

    none = 0
    read = 1
    write = 2
    readwrite = 3


class FramePointerKind(KeywordEnum):
    """Which functions keep a frame pointer."""

    none = 0
    non_leaf = 1, "non-leaf"
    all = 2
    reserved = 3
    non_leaf_no_reserve = 4, "non-leaf-no-reserve"


class UWTableKind(KeywordEnum):
    """Which unwind tables a function gets."""

    none = 0
    sync = 1
    async_ = 2, "async"


class RoundingMode(KeywordEnum):
    """How a constrained intrinsic rounds."""

    towardzero = 0
    tonearest = 1
    upward = 2
    downward = 3
    tonearestaway = 4
    dynamic = 7


class FPExceptionBehavior(KeywordEnum):
    """Whether the exceptions of a constrained intrinsic are observed."""

    ignore = 0
    maytrap = 1
    strict = 2


class ModFlagBehavior(KeywordEnum):
    """What linking does with two module flags of one key."""

    error = 1
    warning = 2
    require = 3
    override = 4
    append = 5
    append_unique = 6
    max = 7
    min = 8


class ProfileSummaryFormat(KeywordEnum):
    """How a profile was taken."""

    SampleProfile = 0
    InstrProf = 1
    CSInstrProf = 2


class DIEmissionKind(KeywordEnum):
    """How much debug info a compile unit has."""

    none = 0, "None"
    Full = 1
    LineTablesOnly = 2
    DebugDirectivesOnly = 3


class DINameTableKind(KeywordEnum):
    """Which index of names a compile unit has."""

    Default = 0
    GNU = 1
    none = 2, "None"
    Apple = 3


class OverflowFlags(BitEnum, separator=", "):
    """The kinds of wrapping that make a result poison."""

    none = 0
    nsw = 1 << 0
    nuw = 1 << 1


class FastMathFlags(BitEnum, separator=", "):
    """What may be assumed about an operation on floats."""

    none = 0
    nnan = 1 << 0
    ninf = 1 << 1
    nsz = 1 << 2
    arcp = 1 << 3
    contract = 1 << 4
    afn = 1 << 5
    reassoc = 1 << 6
    fast = 127


class GEPNoWrapFlags(BitEnum):
    """The kinds of wrapping that make an address poison."""

    none = 0
    inbounds_flag = 1 << 0
    nusw = 1 << 1
    inbounds = 3
    nuw = 1 << 2


class DISubprogramFlags(BitEnum):
    """The properties of a function in debug info."""

    Virtual = 1 << 0
    PureVirtual = 1 << 1
    LocalToUnit = 1 << 2
    Definition = 1 << 3
    Optimized = 1 << 4
    Pure = 1 << 5
    Elemental = 1 << 6
    Recursive = 1 << 7
    MainSubprogram = 1 << 8
    Deleted = 1 << 9
    ObjCDirect = 1 << 11


class DIFlags(BitEnum):
    """The properties of a type or variable in debug info."""

    Zero = 0
    Private = 1 << 0
    Bit0 = 1 << 0
    Protected = 1 << 1
    Bit1 = 1 << 1
    Public = 3
    FwdDecl = 1 << 2
    AppleBlock = 1 << 3
    ReservedBit4 = 1 << 4
    Virtual = 1 << 5
    Artificial = 1 << 6
    Explicit = 1 << 7
    Prototyped = 1 << 8
    ObjcClassComplete = 1 << 9
    ObjectPointer = 1 << 10
    Vector = 1 << 11
    StaticMember = 1 << 12
    LValueReference = 1 << 13
    RValueReference = 1 << 14
    ExportSymbols = 1 << 15
    SingleInheritance = 1 << 16
    MultipleInheritance = 1 << 16
    VirtualInheritance = 1 << 16
    IntroducedVirtual = 1 << 18
    BitField = 1 << 19
    NoReturn = 1 << 20
    TypePassByValue = 1 << 22
    TypePassByReference = 1 << 23
    EnumClass = 1 << 24
    Thunk = 1 << 25
    NonTrivial = 1 << 26
    BigEndian = 1 << 27
    LittleEndian = 1 << 28
    AllCallsDescribed = 1 << 29

    @property
    def keyword(self) -> str:
        # LLVM gives one bit three names, and writes them all.
        return super().keyword.replace("SingleInheritance", "SingleInheritance|MultipleInheritance|VirtualInheritance")
