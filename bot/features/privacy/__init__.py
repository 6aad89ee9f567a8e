"""`/privacy`: exporting and erasing a member's data."""
