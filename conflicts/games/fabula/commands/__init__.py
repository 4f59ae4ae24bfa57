"""The commands of Fabula Ultima."""
