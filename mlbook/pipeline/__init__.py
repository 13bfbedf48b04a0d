"""Chapter 8: steps and a model joined into one object, and that object kept in a file."""
