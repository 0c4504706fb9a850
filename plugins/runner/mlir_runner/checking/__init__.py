"""`--check-values`: runs functions before and after each pass, and compares what they do."""
