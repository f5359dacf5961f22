"""Verdicts for readers and for CI. Text from a gadget file is escaped by each format, at the point of writing."""
