"""The command line. `main` lists the commands, `commands/` declares their arguments, and the rest does their work."""
