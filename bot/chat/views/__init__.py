"""The views that features share.

A view turns a use case's values into a message, and takes the locale `t` first.
"""
