"""The base of the target side: the rank pool and its plugins, in the vendor's interpreter.

It imports only torch, pytest, the standard library and `conformance.protocol`.
"""
