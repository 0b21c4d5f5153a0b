"""What wording alone shows: words, cues, dates and secrets."""
