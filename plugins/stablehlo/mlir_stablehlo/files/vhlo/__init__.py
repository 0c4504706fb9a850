"""VHLO, the versioned copy of StableHLO in portable artifacts. It exists only in files, never in users' IR."""
