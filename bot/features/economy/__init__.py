"""What characters hold: `/give`, `/use`, `/shop`, `/effect` and `/advance`."""
