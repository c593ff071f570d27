"""What Tomte is told of the home: entities, changes, history and cameras."""
