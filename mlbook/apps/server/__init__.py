"""Chapter 15: a prediction service, in layers that can each be tested alone.

`service` knows the models, `validation` knows what a good request is, `web` knows HTTP's rules,
and `threads` knows sockets.
"""
