"""Legend of the Five Rings, fifth edition."""
