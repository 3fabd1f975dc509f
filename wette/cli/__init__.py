"""The `wette` command line. Its commands and flags are public, and these modules are internal."""
