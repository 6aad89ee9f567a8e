"""What one transaction is made of: who asks, what it logs and owes, and who may read that."""
