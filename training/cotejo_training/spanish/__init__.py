"""Spanish training data: AnCora, converted to Universal Dependencies."""
