"""The steps of the config flow, the options and the subentries."""
