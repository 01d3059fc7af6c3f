"""The target's half of `conformance reproduce`: from a failing check to a stand-alone script."""
