import pytest

from wette.site.catalogues import compile_catalogues
from wette.site.load import load_site

compile_catalogues()


@pytest.fixture(scope="session")
def site():
    """The built site, as its files by path."""
    return load_site()
