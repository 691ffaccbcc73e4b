"""The pictures that stand for players. Pip calls a player by theirs, so no name needs a clip."""

PIP = "pip"
GROWN_UP = "grown-up"

# The easiest to tell apart come first, because they are handed out in this order. Last are those
# that a child could be teased with, in one language or the other.
ANIMALS = (
    *("frog", "fox", "owl", "lion", "turtle", "panda", "octopus", "unicorn", "bee", "elephant"),
    *("lobster", "penguin", "ladybug", "giraffe", "fish", "rabbit", "dinosaur", "snail"),
    *("flamingo", "cat", "hedgehog", "parrot", "zebra", "dog", "shark", "chick", "bat", "peacock"),
    *("sheep", "kangaroo", "koala", "tiger", "swan", "camel", "rooster", "horse", "crocodile"),
    *("duck", "snake", "cow", "pig", "butterfly", "whale", "monkey"),
)
COLOURS = ("white", "yellow", "blue", "pink", "green", "purple", "orange", "black")
GUESTS = ("teddy", "rocket", "balloon", "rainbow", "apple", "sunflower", "strawberry", "clover")
BOTS = (PIP, "robot", "ghost", "snowman", "monster", "alien", "pumpkin")

FACES = (*ANIMALS, *GUESTS, *BOTS, GROWN_UP)
