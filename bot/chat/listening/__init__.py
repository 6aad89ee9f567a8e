"""Reading members' posts, as they come or after downtime."""
