"""Sessions: conversations kept whole, with the state that agents work from."""
