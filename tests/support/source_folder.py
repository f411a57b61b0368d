"""A folder of source files that a test writes and syncs."""

from textwrap import dedent


class Files:
    """A folder to sync. `files["a.md"] = text` writes a file, and None deletes it."""

    def __init__(self, path):
        self.path = path
        path.mkdir()

    def __fspath__(self):
        return str(self.path)

    def __setitem__(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            file.unlink()
        else:
            file.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
