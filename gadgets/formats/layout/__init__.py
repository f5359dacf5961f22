"""Layouts as games store them. Each module reads and writes one format."""
