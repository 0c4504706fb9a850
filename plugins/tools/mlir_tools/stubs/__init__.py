"""`mlir-core stubs`: type stubs that show a type checker the constructors that ops get from their fields."""
