"""Advice from the built-in model, which selects the user's own words by small questions."""
