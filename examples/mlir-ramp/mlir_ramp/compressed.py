"""A serializer: the text, with its locations, compressed with gzip."""

import gzip
import zlib

from mlir_core import Document, MLIRError, Operation, Serializer


class GzipSerializer(Serializer):
    def write(self, op: Operation) -> bytes:
        # Without a time stamp, the same IR gives the same bytes.
        return gzip.compress(op.to_text(debug_info=True).encode(), mtime=0)

    def read(self, data: memoryview, document: Document, name: str) -> Operation:
        try:
            text = gzip.decompress(data).decode()
        except (OSError, EOFError, zlib.error, UnicodeDecodeError) as problem:
            raise MLIRError(f"{name}: not text compressed with gzip: {problem}") from None
        return document.context.parse(text, name, verify=False)


serializer = GzipSerializer()
