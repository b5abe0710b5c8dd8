"""Who may do what, and what each may see. Pure: no HTTP, SQL or clock."""
