"""The server's threads keep their connections, which must not keep play out of the main file."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from websockets.sync.client import connect

from tests.serving.processes import PATIENCE, Installation, Visitor


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process.")
def test_after_ctrl_c_the_database_file_alone_holds_every_step(tmp_path):
    installation = Installation(tmp_path, DATABASE_URL="")
    with installation.play() as server:
        gm = Visitor(server).sign_in()
        link = gm.board("/scenes/1/start/", {})["table_url"]
        with connect(f"ws://127.0.0.1:{server.port}/ws{link}", proxy=None) as phone:
            assert phone.recv(PATIENCE)
            gm.board("/scenes/1/narrate/", {"text": "Arrows fall"})
            server.stop()

    copy = shutil.copy(installation.data / "tabletop.sqlite3", tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as database:
        assert "Arrows fall" in "".join(database.iterdump())
