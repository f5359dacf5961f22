"""Designing gadgets by search: propose a board that has every wanted solution, then learn from its unwanted ones."""
