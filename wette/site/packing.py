"""Packs the large files as xz, which static/boot/xz.js decodes."""

import lzma

from wette.site import node
from wette.site.files import Files, sha256


def packed(name: str, content: bytes) -> Files:
    """The file, and beside it the digest of its content, by which a cached copy is checked."""
    digest = sha256(content)
    return node.cached(
        name, digest, lambda: {name: _xz(content), f"{name}.sha256": digest.encode()}
    )


def _xz(content: bytes) -> bytes:
    # The decoder allocates the whole dictionary, and knows no check but CRC-32.
    dictionary = min(max(len(content), 1 << 12), 1 << 23)
    # Neither bytecode nor WebAssembly is aligned, so a byte's position predicts nothing.
    method = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": dictionary, "lc": 4, "pb": 0}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[method])
