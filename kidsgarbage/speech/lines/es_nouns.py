"""The Spanish for things, places, pictures and colours, each with its gender."""

from typing import NamedTuple


class Gendered(NamedTuple):
    a: str
    """With its article: "un pato"."""
    many: str
    is_feminine: bool

    @property
    def one(self) -> str:
        return self.a.partition(" ")[2]

    def pick(self, masculine: str, feminine: str) -> str:
        return feminine if self.is_feminine else masculine


def un(one: str, many: str = "") -> Gendered:
    return Gendered(f"un {one}", many or f"{one}s", is_feminine=False)


def una(one: str, many: str = "") -> Gendered:
    return Gendered(f"una {one}", many or f"{one}s", is_feminine=True)


PLACES = {
    **{"pond": un("estanque"), "garden": un("jardín", "jardines"), "farm": una("granja")},
    **{"sea": un("mar", "mares"), "sky": un("cielo"), "moon": una("luna")},
}

NOUNS = {
    **{"dot": un("punto"), "finger": un("dedo"), "card": una("carta")},
    **{"duck": un("pato"), "fish": un("pez", "peces"), "swan": un("cisne"), "frog": una("rana")},
    **{"boat": un("barco"), "flamingo": un("flamenco"), "otter": una("nutria")},
    **{"snail": un("caracol", "caracoles"), "goose": un("ganso")},
    **{"beaver": un("castor", "castores"), "flower": una("flor", "flores")},
    **{"apple": una("manzana"), "bird": un("pájaro"), "carrot": una("zanahoria")},
    **{"bunny": un("conejo"), "pear": una("pera"), "hedgehog": un("erizo")},
    **{"tomato": un("tomate"), "worm": un("gusano"), "lemon": un("limón", "limones")},
    **{"chick": un("pollito"), "pig": un("cerdito"), "horse": un("caballo")},
    **{"sheep": una("oveja"), "tractor": un("tractor", "tractores"), "dog": un("perro")},
    **{"egg": un("huevo"), "goat": una("cabra"), "mouse": un("ratón", "ratones")},
    **{"rooster": un("gallo"), "crab": un("cangrejo"), "dolphin": un("delfín", "delfines")},
    **{"octopus": un("pulpo"), "shell": una("caracola"), "whale": una("ballena")},
    **{"shark": un("tiburón", "tiburones"), "lobster": una("langosta"), "seal": una("foca")},
    **{"squid": un("calamar", "calamares"), "penguin": un("pingüino"), "balloon": un("globo")},
    **{"plane": un("avión", "aviones"), "cloud": una("nube"), "parrot": un("loro")},
    **{"helicopter": un("helicóptero"), "umbrella": un("paraguas", "paraguas")},
    **{"owl": un("búho"), "feather": una("pluma"), "bat": un("murciélago")},
    "eagle": Gendered("un águila", "águilas", is_feminine=True),
    **{"star": una("estrella"), "rocket": un("cohete"), "planet": un("planeta")},
    **{"alien": un("marciano"), "robot": un("robot"), "jewel": un("diamante")},
    **{"astronaut": un("astronauta"), "monster": un("monstruo")},
    **{"telescope": un("telescopio"), "satellite": un("satélite")},
}

# A child is called by these, so an animal whose plain name can be an insult has another.
FACES = {
    **{"frog": "la rana", "fox": "el zorro", "owl": "el búho", "pig": "el cerdito"},
    **{"whale": "la ballena", "lion": "el león", "butterfly": "la mariposa"},
    **{"turtle": "la tortuga", "panda": "el panda", "octopus": "el pulpo"},
    **{"unicorn": "el unicornio", "bee": "la abeja", "elephant": "el elefante"},
    **{"lobster": "la langosta", "penguin": "el pingüino", "monkey": "el monito"},
    **{"ladybug": "la catarina", "giraffe": "la jirafa", "fish": "el pez", "rabbit": "el conejo"},
    **{"dinosaur": "el dinosaurio", "snail": "el caracol", "cow": "la vaquita"},
    **{"flamingo": "el flamenco", "cat": "el gato", "hedgehog": "el erizo", "parrot": "el loro"},
    **{"zebra": "la cebra", "dog": "el perrito", "shark": "el tiburón", "chick": "el pollito"},
    **{"bat": "el murciélago", "peacock": "el pavo real", "sheep": "la oveja"},
    **{"snake": "la serpiente", "kangaroo": "el canguro", "duck": "el patito"},
    **{"koala": "el koala", "tiger": "el tigre", "swan": "el cisne", "camel": "el camello"},
    **{"rooster": "el gallo", "horse": "el caballo", "crocodile": "el cocodrilo"},
    **{"teddy": "el osito", "rocket": "el cohete", "balloon": "el globo"},
    **{"rainbow": "el arcoíris", "apple": "la manzana", "sunflower": "el girasol"},
    **{"strawberry": "la fresa", "clover": "el trébol", "pip": "Pip", "robot": "el robot"},
    **{"ghost": "el fantasma", "snowman": "el muñeco de nieve", "monster": "el monstruo"},
    **{"alien": "el marciano", "pumpkin": "la calabaza", "grown-up": "el adulto"},
}

COLOURS = {
    **{"white": "blanco", "yellow": "amarillo", "blue": "azul", "pink": "rosa"},
    **{"green": "verde", "purple": "morado", "orange": "naranja", "black": "negro"},
}
