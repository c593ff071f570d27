"""How observations about the home become desires: who may hear each, when, and in what words."""
