import re

import pytest
from playwright.sync_api import expect

from kidsgarbage.speech.sentences import Line, put_into_words
from tests.browser.tables import enrol, holding, holding_a_face, tile
from tests.support.staging import speaking


def note_clips(tablet):
    """Gives a list that grows with the path of each clip of the voice that is fetched."""
    fetched = []
    tablet.page.on("request", lambda sent: fetched.extend(re.findall("voice/.+mp3", sent.url)))
    return fetched


def clip_of(line, language):
    return put_into_words(line, language).clips[0].path


def test_a_tablet_fetches_only_its_childs_language(tablet, site):
    fetched = note_clips(tablet)
    tablet.speak_quickly()
    tablet.sit_at(speaking(holding_a_face("things", 3), "es"))
    tablet.press(".hand [data-thing]")
    tablet.until(lambda: tablet.page.evaluate("seen.counted.length"))
    tablet.tap("spot:3")
    assert {clip_of(Line("count", 1), "es"), clip_of(Line("waiting"), "es")} <= set(fetched)
    assert {path.split("/")[1] for path in fetched} == {"es"}


def test_the_page_takes_the_childs_language_from_the_question_on(tablet, site, laptop):
    _, luz = enrol(site, "Ada", "Luz", class_name="Robins")
    site.visitor().edit_child(luz, language="es")
    page = tablet.page
    page.goto("/")
    tablet.press(tile(luz))
    expect(page.get_by_role("dialog")).to_contain_text("¿Tu animal es el zorro?")
    page.wait_for_timeout(1000)
    page.get_by_role("button", name="Sí", exact=True).tap()
    expect(page).to_have_title("Basura")
    assert page.get_attribute("html", "lang") == "es"
    table = tablet.ready()
    laptop.stop()
    tablet.press(f"[name=tap][value='{table['right'][0]}']")
    expect(page.locator("#waiting")).to_contain_text("Un momento")
    expect(page.locator("#waiting")).to_contain_text("Para un adulto: esta tableta")


@pytest.mark.everyday
def test_a_waiting_table_changes_language_by_itself(still, site):
    before = still.sit_at(holding("7"))
    site.set_language("es")
    after = still.until_table(lambda table: table["caption"] != before["caption"], ticking=4)
    assert (after["step"], after["caption"]) == (before["step"], "Tienes el 7. ¿Sabes dónde va?")
