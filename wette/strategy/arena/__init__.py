"""Computer players against each other. The page never imports this."""
