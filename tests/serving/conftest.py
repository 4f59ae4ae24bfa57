import socket
from types import SimpleNamespace
from uuid import uuid4

import psycopg
import pytest

from conflicts.views.addresses import BOUND_TO

from . import processes


@pytest.fixture
def laptop(tmp_path):
    return processes.Installation(tmp_path / "laptop")


@pytest.fixture(scope="package")
def cluster():
    with processes.postgresql() as url:
        yield url


@pytest.fixture
def database_url(cluster):
    name = f"club_{uuid4().hex}"
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as database:
        database.execute(f"CREATE DATABASE {name}")
    return f"{cluster}/{name}"


@pytest.fixture
def redis(tmp_path):
    with processes.redis(tmp_path) as server:
        yield server


@pytest.fixture
def club(tmp_path, database_url, redis):
    return processes.Installation(
        tmp_path / "club", DATABASE_URL=database_url, REDIS_URL=f"redis://127.0.0.1:{redis.port}"
    )


@pytest.fixture
def adapters(monkeypatch):
    """Stands in for the machine's network adapters: `adapters(wlan0="192.168.1.20")`."""

    def plug_in(down=(), **addresses):
        addresses = {"lo": "127.0.0.1", **addresses}
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, address in addresses.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    monkeypatch.setenv(BOUND_TO, "0.0.0.0")
    plug_in()
    return plug_in
