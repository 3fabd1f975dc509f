"""Sets up the plain app, and builds, serves and exports the optimised site. Internal."""
