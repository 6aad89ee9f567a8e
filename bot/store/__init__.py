"""Connections, tables, migrating and backups."""
