"""What stands around the editor: findings, lattice, suggestions, search and notices."""
