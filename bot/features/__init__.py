"""One module or package for each topic that an athlete would name, with its commands, buttons and cards."""
