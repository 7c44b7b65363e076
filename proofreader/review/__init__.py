"""Live checking and applying findings, without Qt, for every front end."""
