"""Small, named defects that show that the checks bite.

A fault patches the simulated device or a reference mechanism from outside, around one check.
Neither the simulator nor the suite knows that faults exist.
"""
