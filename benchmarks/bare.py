"""Serves the least that a tap could cost, which is a Flask route with one durable commit."""

import sqlite3
import sys
import threading

from flask import Flask, request

from companion.server.connections import claim_port
from companion.server.http_server import HttpServer


def main(port: str, file: str) -> None:
    app, db = Flask(__name__), sqlite3.connect(file, check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (a)")

    @app.post("/api/actions")
    def act() -> dict[str, bool]:
        with db:
            db.execute("INSERT INTO log VALUES (?)", (request.get_data(),))
        return {"stored": True}

    HttpServer(app, is_joined=lambda _: True).serve(claim_port("127.0.0.1", int(port)))
    threading.Event().wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
