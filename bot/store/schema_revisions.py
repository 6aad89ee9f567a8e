"""The schema revisions that this release knows, read from the migrations' file names."""

from importlib.resources import files

from bot.store.failure import Failure


def known_revisions() -> list[str]:
    """Return the ids of this release's migrations, oldest first."""
    names = (file.name for file in (files("migrations") / "versions").iterdir())
    return sorted(name[:4] for name in names if name[:4].isdigit() and name.endswith(".py"))


def require_known_revision(revision: str, place: str) -> None:
    """Fail if the database or backup at `place` has a schema from a newer release."""
    if revision not in known_revisions():
        raise Failure(f"{place} is from a newer release and is left untouched: upgrade Relance to use it.")
