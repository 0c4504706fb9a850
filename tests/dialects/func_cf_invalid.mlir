// RUN: mlir-core opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i1 {plain})

// -----

// expected-error @+1 {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i1 {plain})

// -----

// expected-error @+1 {{lists attributes for 0}}
func.func private @f(i1) attributes {arg_attrs = []}

// -----

// expected-error @+1 {{all arguments have a name}}
func.func @f(%a: i1, i1)

// -----

// expected-error @+1 {{all arguments have a name}}
func.func @f(i1, %a: i1)

// -----

// expected-error @+1 {{cannot be empty}}
func.func @f() {}

// -----

// expected-error @+1 {{cannot be listed}}
func.func @f() attributes {sym_name = "g"}

// -----

// expected-error @+1 {{entry block takes (i8)}}
func.func @f(i1) { ^entry(%a: i8): return }

// -----

// expected-error @+1 {{must return (i1)}}
func.func @f() -> i1 { return }

// -----

// expected-error @+1 {{no such function}}
func.func @f() { call @g() : () -> () return }

// -----

// expected-note @+2 {{the function is here}}
// expected-error @+1 {{its type is () -> ()}}
func.func @f() { %g = constant @f : () -> i1 return }

// -----

// expected-error @+1 {{two weights}}
func.func @f(%c: i1) { cf.cond_br %c weights([1]), ^a, ^a ^a: return }

// -----

// expected-error @+1 {{does not fit}}
func.func @f(%x: i8) { cf.switch %x : i8, [default: ^a, 256: ^a] ^a: return }

// -----

// expected-error @+1 {{'plain' has no prefix}}
module attributes {plain} {}

// -----

// expected-error @+1 {{at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
