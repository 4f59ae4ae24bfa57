"""Characters from other tools' files and from spreadsheets, and back to a spreadsheet."""
