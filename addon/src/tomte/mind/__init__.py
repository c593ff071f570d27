"""Needs, attention and restraint. Pure: a `Moment` goes in, and comes out changed, with its outputs."""
