"""Simulated children, who play through the real tutor to check it and to fill the demo."""
