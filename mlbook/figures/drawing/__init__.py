"""Draws figures. This is the only folder that imports matplotlib; start at `canvas`."""
