"""Makes `python -m wette` run the `wette` command."""

import sys

from wette.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
