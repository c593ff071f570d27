"""The Agenda card's way to the handlers: a new promise is rehearsed, and a listed one is pointed at."""
