"""Readers of the English corpora."""
