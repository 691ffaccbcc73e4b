"""What a child can sit down at. `activity.py` says what each must provide."""
