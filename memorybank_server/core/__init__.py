"""What every feature shares: names, scopes, errors, limits, paging and the clock."""
