"""What lessons are written with, and what runs them. The lessons themselves are in chapters/."""
