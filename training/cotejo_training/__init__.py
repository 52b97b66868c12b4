"""Trains Cotejo's annotators."""
