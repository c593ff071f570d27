"""Conversations: each turn goes to a reflex, the fast model or the smart one."""
