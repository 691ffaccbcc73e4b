"""The floor: a bare Flask route on uvicorn that makes one durable commit and renders 6 KB."""

import sqlite3
import sys

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, render_template

from kidsgarbage.web.server.sockets import listen

db = sqlite3.connect(sys.argv[1], check_same_thread=False)
db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (n);")
app = Flask(__name__)
page = app.jinja_env.from_string(
    '{% for n in range(100) %}<button name="tap" value="spot:{{ n }}" class="a card">'
    "{{ n }}</button>{% endfor %}"
)


@app.post("/")
def tap() -> str:
    with db:
        db.execute("INSERT INTO taps VALUES (1)")
    return render_template(page)


listener = listen(0, to_tablets=False)
print(f"Play: http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
config = uvicorn.Config(WSGIMiddleware(app), http="h11", lifespan="off", log_level="error")
uvicorn.Server(config).run([listener])
