"""Decision trees and forests: algorithms/ch03_tree.py, and what chapters 10 and 23 add to it."""
