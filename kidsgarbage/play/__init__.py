"""What happens to stored games: sitting down, tapping, leaving, and corrections. No Flask."""
