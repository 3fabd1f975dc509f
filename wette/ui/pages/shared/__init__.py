"""The jobs, widgets and base classes that several pages use."""
