"""What observations need from outside the mind: an open window's surroundings, and the week's picture."""
