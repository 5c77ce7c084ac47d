"""One module a command or stage. Each imports its machinery late, so that --help is instant."""
