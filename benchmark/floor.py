"""The floor: a bare Flask route on the app's server, with one durable commit and 6 KB of page.

Its time is mostly the disk's and a tap's mostly the processor's, so a quick disk worsens the ratio.
"""

import sqlite3
import sys

import uvicorn
from flask import Flask, render_template

from kidsgarbage.web.server.connections import Connections
from kidsgarbage.web.server.gateway import Gateway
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
config = uvicorn.Config(Gateway(app, Connections(1), False), lifespan="off", log_level="error")
uvicorn.Server(config).run([listener])
