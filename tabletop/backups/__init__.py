"""Makes and restores backups. Whatever the database, a backup holds an SQLite file."""
