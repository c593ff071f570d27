"""The data folder and its SQLite file: migrations, backups and damage."""
