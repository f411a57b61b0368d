"""Lets the many SQLite engines of a test run share their compiled statements, as one long-lived engine would."""

from sqlalchemy import create_engine


class _SharedCache(dict):
    """SQLAlchemy's keys start with the engine's own dialect object, and all of these are alike."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


_CACHE = _SharedCache()


def create_engine_with_shared_cache(*arguments, **options):
    return create_engine(*arguments, **options, execution_options={"compiled_cache": _CACHE})
