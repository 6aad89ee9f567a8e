"""Alembic revisions. They never import the models, and a released one is never edited."""
