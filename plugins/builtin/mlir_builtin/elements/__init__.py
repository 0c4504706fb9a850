"""Attributes that hold many elements of one type: dense, sparse, in a flat array, or in a resource."""
