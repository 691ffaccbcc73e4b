"""A school's server with two classes, their teachers and their families."""

from kidsgarbage.web.server.reach import Reach
from tests.support.site import PIN, Site
from tests.support.visitor import AppVisitor

PUBLIC_URL = "https://garbage.school.example"
CLASSES = {"Robins": ("Cleo", "Dev"), "Wrens": ("Wilf", "Wanda")}
CLASS_PINS = {"Robins": "111222", "Wrens": "333444"}


class School:
    def __init__(self, path):
        self.site = Site(path, reach=Reach(8310, public_url=PUBLIC_URL))
        self.head = self.tablet()
        for class_name, names in CLASSES.items():
            self.head.import_class(class_name, names)
        everyone = "SELECT name, id FROM children UNION SELECT name, id FROM classes"
        self.ids = dict(self.site.rows(everyone))

    def device(self, link):
        visitor = AppVisitor(self.site.app, "192.0.2.7")
        visitor.url = PUBLIC_URL
        visitor.get(link)
        return visitor

    def tablet(self, pin=PIN):
        tablet = self.device(self.site.link)
        tablet.pin = pin
        return tablet

    def give_pin(self, class_name, pin):
        self.head.read("/grownups/tablets")
        return self.head.submit("#class-pin", pin=pin, **{"class": self.ids[class_name]})

    def teacher_of(self, class_name):
        self.give_pin(class_name, CLASS_PINS[class_name])
        return self.tablet(CLASS_PINS[class_name])

    def page_of(self, name):
        return self.head.read(f"/grownups/children/{self.ids[name]}")

    def new_link(self, name):
        self.page_of(name)
        return self.head.submit("#family-link").one("a[data-family-link]")["href"]

    def phone(self, name):
        return self.device(self.new_link(name))
