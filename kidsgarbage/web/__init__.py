"""The only Flask: access, play and the grown-ups’ pages."""
