"""One module for each thing that is read from a file or written to one."""
