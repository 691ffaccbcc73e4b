"""Making Pip's clips and checking them. None of this is needed to run or test the app."""
