"""Commands to devices: the words are read, the devices chosen, and the steps made. Nothing here acts."""
