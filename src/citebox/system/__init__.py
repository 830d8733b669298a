"""The operating system as citebox uses it: child processes, cores, limits and paths."""
