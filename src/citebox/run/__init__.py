"""One run of a case, from its files to its stored result. `pipeline` names the steps."""
