"""What observations need from outside the mind: a window's surroundings, their list, the week's picture."""
