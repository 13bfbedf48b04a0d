"""Chapter 15: a prediction service, in layers that can each be tested alone.

`validation` knows what a good request is, `service` knows the models, `web` and `body` know HTTP's
rules, and `threads` knows sockets.
"""
