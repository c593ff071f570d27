"""The charter, values, habits and parliament. Pure: a `Soul` goes in, and another comes out."""
