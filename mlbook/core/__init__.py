"""The first layer: tables, random numbers and a little mathematics. It imports no other layer."""
