"""Lanterns is a tiny invented game. It has its own `dex` and `guard`, as Fabula Ultima has."""
