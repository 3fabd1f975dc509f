"""The subcommands of `wette`, one in each module, which `wette.cli.main` finds by itself.

Each module has a one-line `HELP`, `add_arguments(parser)` to declare its arguments, and
`run(arguments)`, which returns the exit status, or None for success.
"""
