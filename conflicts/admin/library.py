"""The library of characters in the admin."""
