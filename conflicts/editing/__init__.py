"""The only writer of prep. The admin, the dashboard, files and imports all come through here."""
