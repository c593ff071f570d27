"""The pictures of Tomte's dreams: composing, painting and keeping them, and hearing remarks on them."""
