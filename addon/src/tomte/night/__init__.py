"""Dreaming, forgetting and the regeneration test. The model proposes, and each step returns edits."""
