"""The pictures that stand for players. Pip calls a player by theirs, so no name needs a clip."""

PIP = "pip"

# The easiest to tell apart come first, because they are handed out in this order.
ANIMALS = (
    *("frog", "fox", "owl", "pig", "whale", "lion", "butterfly", "turtle", "panda", "octopus"),
    *("unicorn", "bee", "elephant", "lobster", "penguin", "monkey", "ladybug", "giraffe", "fish"),
    *("rabbit", "dinosaur", "snail", "cow", "flamingo", "cat", "hedgehog", "parrot", "zebra"),
    *("dog", "shark", "chick", "bat", "peacock", "sheep", "snake", "kangaroo", "duck", "koala"),
    *("tiger", "swan", "camel", "rooster", "horse", "crocodile"),
)
COLOURS = ("white", "yellow", "blue", "pink", "green", "purple", "orange", "black")
GUESTS = ("teddy", "rocket", "balloon", "rainbow", "apple", "sunflower", "strawberry", "clover")
BOTS = (PIP, "robot", "ghost", "snowman", "monster", "alien", "pumpkin")

FACES = (*ANIMALS, *GUESTS, *BOTS)
