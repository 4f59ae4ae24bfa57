"""The commands of Legend of the Five Rings."""
