"""Lets the many engines of a test run share their compiled statements, as one long-lived engine would."""

from collections import defaultdict

from sqlalchemy import create_engine


class _SharedCache(dict):
    """SQLAlchemy's keys start with the engine's own dialect object, and those of one kind of store are alike."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


_CACHES = defaultdict(_SharedCache)


def create_engine_with_shared_cache(scheme, **options):
    return create_engine(scheme, **options, execution_options={"compiled_cache": _CACHES[scheme]})
