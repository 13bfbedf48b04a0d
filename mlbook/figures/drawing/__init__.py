"""Draws figures. This is the only folder that imports matplotlib; start at `canvas`.

A figure calls this package to show itself, so their classes are imported here only as types.
"""
