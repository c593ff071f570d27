"""For words that no reader understood: code lists what could be meant, and a model picks one."""
