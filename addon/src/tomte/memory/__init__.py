"""What Tomte remembers: the transcript, the graph, and how the right thing is found in them."""
