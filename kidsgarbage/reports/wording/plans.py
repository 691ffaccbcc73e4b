"""Five-minute plans for a table: four for each strand, from things through pictures to numerals.

Each works with one child or six.
"""

from typing import NamedTuple

from ...game.cards import ROW
from ...languages import N_
from ...learning.strands import Range, Strand
from ...translation import _


class Plan(NamedTuple):
    title: str
    put_out: str
    say: str
    watch_for: str


STAGES = (N_("with things"), N_("things and pictures"), N_("with pictures"), N_("with numerals"))

PLANS: dict[Strand, tuple[Plan, ...]] = {
    "counting": (
        Plan(
            N_("Feed the teddy"),
            N_("A toy, and a plate and a pile of counters for each child."),
            N_(
                "“Teddy wants %(most)d. Slide one onto the plate for each number that you say.” "
                "Then ask “So how many?” Go on with smaller amounts."
            ),
            N_("One word for each counter, and stopping at the number that was asked for."),
        ),
        Plan(
            N_("Cover the dots"),
            N_("The dot cards 1 to %(most)d, and counters."),
            N_(
                "“Turn over a card. Put a counter on every dot. Now slide them off, and count "
                "them.” Stir them, and ask “How many now?”"
            ),
            N_(
                "Who skips a dot, and who knows without counting again that stirring changed "
                "nothing."
            ),
        ),
        Plan(
            N_("Find the twin"),
            N_("The dot cards and the finger cards 1 to %(most)d, face up."),
            N_(
                "“Pick a dot card, and touch each dot as you count. Now find the fingers that "
                "show the same.”"
            ),
            N_(
                "A way of keeping track, such as going row by row, and giving the last word as "
                "the answer."
            ),
        ),
        Plan(
            N_("Draw that many"),
            N_("The numeral cards 1 to %(most)d, and paper and a crayon for each child."),
            N_(
                "“This card says %(most)d. Draw that many balls. Cross off each one as you count, "
                "to make sure.” Go on with other cards."
            ),
            N_("Who stops at the number, and who finds and fixes their own slip."),
        ),
    ),
    "numerals": (
        Plan(
            N_("Build it and shape it"),
            N_("Counters, modeling clay, and the numeral cards %(least)d to %(most)d."),
            N_(
                "“Count out %(least)d. This is how we write %(least)d. Roll a snake, and bend it "
                "into that shape.” Add one counter, and do the next."
            ),
            N_("Who says the numeral’s name as they make it, and which way they turn it."),
        ),
        Plan(
            N_("Label the mat"),
            N_("A mat and counters for each child, and the numeral cards %(least)d to %(most)d."),
            N_(
                "“Make your mat look like mine. How many? Find the card that says so, and trace "
                "it with your finger.”"
            ),
            N_(
                "Two numerals that a child takes for each other. Lay those side by side, and talk "
                "about their shapes."
            ),
        ),
        Plan(
            N_("Dots find their numeral"),
            N_("The dot cards %(least)d to %(most)d face down, and their numeral cards face up."),
            N_(
                "“Turn over some dots. How many? Put them on their numeral.” Then show a numeral, "
                "and ask for it on fingers."
            ),
            N_("Who goes straight to the numeral, and who has to look at someone else first."),
        ),
        Plan(
            N_("Swat the numeral"),
            N_("The numeral cards 1 to %(most)d, face up and out of order."),
            N_(
                "“Put your hand on %(most)d!” Call the others. Then point without a word: “What "
                "is this one? Write it in the air.”"
            ),
            N_(
                "Naming a numeral is harder than finding it. Note which ones each child can’t yet "
                "name."
            ),
        ),
    ),
    "order": (
        Plan(
            N_("Build a staircase"),
            N_("Cubes or blocks that stack."),
            N_(
                "“Make a tower of 1. Now one with one more.” Go on to %(most)d. Walk a toy up and "
                "down: “Which step comes next?”"
            ),
            N_("Who knows the next number at once, and who must count from 1."),
        ),
        Plan(
            N_("One more on the mat"),
            N_("A mat and %(most)d counters for each child."),
            N_(
                "“Put on %(least)d. Add one more. Don’t count them all: what comes after "
                "%(least)d?” Go on to %(most)d, and then take them off one by one."
            ),
            N_("Counting on from the last number, and filling the top row first."),
        ),
        Plan(
            N_("Line up the dots"),
            N_("The dot cards 1 to %(most)d, mixed up."),
            N_(
                "“Put these in a line, from fewest to most. Close your eyes.” Swap two cards. "
                "“What did I change?”"
            ),
            N_("Who uses a card’s neighbors to tell where it belongs."),
        ),
        Plan(
            N_("Which one is hiding?"),
            N_("The numeral cards 1 to %(most)d, in order."),
            N_(
                "Turn one card over. “Which is hiding? How do you know? What comes just before "
                "it?” Then hide two side by side."
            ),
            N_("“Before” is harder than “after”. Note who can do both without starting from 1."),
        ),
    ),
    "comparing": (
        Plan(
            N_("Enough for everyone?"),
            N_("Up to %(most)d cups, and a different number of spoons."),
            N_(
                "“Are there more cups or more spoons? Give each cup a spoon to find out. What is "
                "left over?” Change the amounts."
            ),
            N_("Who makes pairs to be sure, and who goes by which pile looks bigger."),
        ),
        Plan(
            N_("More than my card"),
            N_("The dot cards 1 to %(most)d, and counters."),
            N_(
                "Turn over a card. “Make a row with more than this. Now one with fewer. Now the "
                "same.” Spread one row out, and ask again."
            ),
            N_("Who understands “fewer”, and who thinks that a longer row must have more."),
        ),
        Plan(
            N_("Dots against fingers"),
            N_("The dot cards and the finger cards 1 to %(most)d, in two piles."),
            N_(
                "Turn over one from each pile. “Which has more? How do you know?” Start with "
                "amounts that are far apart, and close in."
            ),
            N_("Who counts both when they are close, and says which number comes later."),
        ),
        Plan(
            N_("Beat my number"),
            N_("The numeral cards 1 to %(most)d, and a few counters."),
            N_(
                "Turn over a card, and give each child one. “Is yours bigger or smaller than "
                "mine? By how many?” Build both if anyone is unsure."
            ),
            N_("Who can tell from the numerals alone, even for neighbors."),
        ),
    ),
    "adding": (
        Plan(
            N_("On and off the bus"),
            N_("A box for a bus, and %(most)d small toys."),
            N_(
                "“Three are on the bus. One more gets on. How many now?” Let the children act it "
                "out. Then some get off. Later, keep the lid on."
            ),
            N_("Who counts them all again, and who counts on or back."),
        ),
        Plan(
            N_("Two colors on the mat"),
            N_("A mat for each child, and counters in two colors."),
            N_(
                "“Fill %(most)d spaces, with some of each color. Tell me your two parts. Can you "
                "make %(most)d another way?”"
            ),
            N_("Who sees that the whole stays the same while its parts change."),
        ),
        Plan(
            N_("Hide some dots"),
            N_("The dot cards up to %(most)d, and a scrap of paper."),
            N_(
                "“How many dots? Close your eyes.” Cover some. “How many can you see? So how many "
                "are hiding?” Lift the paper to see."
            ),
            N_("Who works it out on their fingers, who just knows, and who guesses."),
        ),
        Plan(
            N_("Write the story"),
            N_("The numeral cards 1 to %(most)d, and paper signs for plus, minus and equals."),
            N_(
                "Tell a story: “Four birds, and one flies away.” Ask “Can you show that with the "
                "cards?” Then lay out 3 + 2, and ask for a story."
            ),
            N_("Choosing the right sign, and saying what each numeral stands for."),
        ),
    ),
}


def nth_plan(work: Range, week: int) -> Plan:
    """`week` is from 0. After the last they come round again."""
    numbers = {"least": ROW + 1 if work.upto > ROW else 1, "most": work.upto}
    return Plan(*(_(words, **numbers) for words in PLANS[work.strand][week % len(STAGES)]))
