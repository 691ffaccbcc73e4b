import re
from graphlib import TopologicalSorter
from pathlib import Path

SCRIPTS = Path(__file__).parent.parent / "static" / "js"
LAYERS = ["play", "touch", "scenes", "sound", "page", "js"]
IMPORTS = {
    script: [
        (script.parent / name).resolve()
        for name in re.findall(r'^import .*"(.+)";', script.read_text("utf-8"), re.MULTILINE)
    ]
    for script in SCRIPTS.resolve().rglob("*.js")
}


def test_no_scripts_import_each_other_in_a_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(IMPORTS)


def test_the_folders_of_the_childs_page_import_one_way():
    upward = [
        (script.name, imported.name)
        for script, imports in IMPORTS.items()
        for imported in imports
        if script.parent.name in LAYERS
        and LAYERS.index(imported.parent.name) < LAYERS.index(script.parent.name)
    ]
    assert upward == []
