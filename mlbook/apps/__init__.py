"""The last layer: the command line and all that it starts. The library never imports it."""
