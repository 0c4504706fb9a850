"""How a dialect is declared: ops and their fields, constraints, traits, constructors and the builder."""
