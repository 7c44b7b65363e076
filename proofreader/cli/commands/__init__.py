"""A module for each command, named as it is: `SUMMARY`, `add_arguments(parser)` and `run(arguments)`."""
