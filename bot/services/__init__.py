"""Use cases: each is one permission check and one transaction, and returns frozen values.

A use case takes a `Work` first, and is run by `Services.write` or `Services.read`.
"""
