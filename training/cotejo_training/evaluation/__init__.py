"""Measures the shipped models through the code that users run."""
