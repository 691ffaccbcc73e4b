"""The five strands: which tries bear on each, what they show, and whether that has grown."""
