"""What people tell Tomte in answer to its own questions and offers, and what it will ask them about."""
