"""The card game with Pip. `director.py` says what he does next."""
