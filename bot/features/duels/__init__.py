"""`/oppose`: confrontations, open or secret, with their defences and wounds."""
