"""The tables, and bringing them up to date."""

from deadringer.errors import InputError
from deadringer.storage.postgres.database import Database

# Only ever add to these. A database's version is the number of them that it has been through.
MIGRATIONS = (
    """
    CREATE TABLE nodes (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        url text NOT NULL,
        key text NOT NULL,
        expires timestamptz NOT NULL
    );
    CREATE TABLE rooms (
        code text COLLATE "C" PRIMARY KEY,
        format integer NOT NULL,
        length integer NOT NULL,
        touched bigint NOT NULL,
        owner bigint REFERENCES nodes ON DELETE SET NULL
    ) WITH (fillfactor = 70);
    CREATE INDEX ON rooms (owner) WHERE owner IS NOT NULL;
    CREATE TABLE entries (
        crc bigint NOT NULL,
        seq integer NOT NULL,
        room text COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
        data bytea NOT NULL,
        PRIMARY KEY (room, seq)
    );
    """,
)

# Nodes that start together queue at the lock, and the later ones find the work done.
_MIGRATE = """
DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('deadringer'));
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'deadringer') THEN
        CREATE SCHEMA deadringer;
    END IF;
    CREATE TABLE IF NOT EXISTS deadringer.migrations (version integer PRIMARY KEY);
    IF NOT EXISTS (SELECT FROM deadringer.migrations WHERE version >= {version}) THEN
        {changes}
        INSERT INTO deadringer.migrations VALUES ({version});
    END IF;
END $$
"""


async def migrate(database: Database) -> None:
    found = await _version(database)
    if found > len(MIGRATIONS):
        raise InputError("storage.database_too_new")
    for version, changes in enumerate(MIGRATIONS[found:], found + 1):
        await database.rows(_MIGRATE.format(version=version, changes=changes))


async def _version(database: Database) -> int:
    [(table,)] = await database.rows("SELECT to_regclass('deadringer.migrations')::text")
    if table is None:
        return 0
    [(version,)] = await database.rows("SELECT coalesce(max(version), 0) FROM migrations")
    return int(version)
