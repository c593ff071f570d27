"""Readers: each turns a frame, and the words around it, into one kind of request."""
