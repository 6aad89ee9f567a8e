"""Wounds and recovery: `/damage`, `/heal`, `/firstaid`, `/health` and `/time`."""
