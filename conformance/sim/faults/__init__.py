"""Small, named defects of a stack, which show that the checks can fail.

A fault patches the simulated device, its backend or a framework, around one check. It never
patches the suite: no vendor can break that.
"""
