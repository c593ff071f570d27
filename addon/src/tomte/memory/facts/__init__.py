"""Statements read by rule, with no model: what each is about, and which replaces which."""
