"""Use cases: each is one permission check and one transaction, and returns frozen values.

A use case takes a `Work` first, is marked `@reads` or `@writes`, and is run by `Services`.
"""
