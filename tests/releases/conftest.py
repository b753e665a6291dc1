import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.programs import required
from tests.releases.outside import RELEASE, reopen_all, restore_into, saved, server_on


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Today's server, on a copy of the release's data folder."""
    folder = tmp_path_factory.mktemp("release")
    shutil.copy(RELEASE / "games.sqlite3", folder)
    with server_on(folder) as running:
        yield running


@pytest.fixture(scope="package")
def seen_in_sqlite(server):
    return asyncio.run(reopen_all(server, saved("rooms-sqlite.json")))


@pytest.fixture(scope="package")
def seen_in_postgres(postgres, tmp_path_factory):
    psql = [Path(required("pg_ctl")).resolve().with_name("psql"), "-Xq", "-vON_ERROR_STOP=1"]
    subprocess.run([*psql, "-c", "CREATE DATABASE release", postgres.url()], check=True)
    url = restore_into(postgres.url("release"))
    with server_on(tmp_path_factory.mktemp("release") / "data", "--database", url) as running:
        return asyncio.run(reopen_all(running, saved("rooms-postgres.json")))
