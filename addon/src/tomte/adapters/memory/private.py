"""Whether the record holds anything that is one person's alone."""

from tomte.adapters.database import Database
from tomte.adapters.memory.rows import audience_column


def has_private_items(database: Database, person: str) -> bool:
    with database.reader() as sql:
        found = sql.execute("SELECT 1 FROM items WHERE private_to = ? LIMIT 1", [audience_column((person,))])
        return bool(found.fetchall())
