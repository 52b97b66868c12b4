"""The meaning model: a compact multilingual encoder, and heads that compare its vectors."""
