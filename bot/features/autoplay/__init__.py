"""Play that needs nobody: standing orders, standing defences, absences and deadlines."""
