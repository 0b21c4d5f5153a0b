"""Who may do what: keys, roles and scope limits."""
