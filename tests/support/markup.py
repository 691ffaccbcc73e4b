"""An element of a page. BeautifulSoup would take ten times as long to find it."""

from selectolax.lexbor import LexborHTMLParser


class Element:
    def __init__(self, node):
        self.node, self.name = node, node.tag

    def select(self, selector):
        return [
            Element(node) for node in self.node.css(selector) if node.mem_id != self.node.mem_id
        ]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)

    def get_text(self):
        return self.node.text()

    text = property(get_text)

    def has_attr(self, name):
        return name in self.node.attributes

    def get(self, name, default=None):
        return self[name] if self.has_attr(name) else default

    def __getitem__(self, name):
        return self.node.attributes[name] or ""

    def __setitem__(self, name, value):
        self.node.attrs[name] = value

    def __eq__(self, other):
        return str(self) == str(other)

    def __str__(self):
        return self.node.html


def parse(html):
    return Element(LexborHTMLParser(html).root.parent)
