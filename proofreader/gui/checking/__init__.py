"""Checking in a child process, so that neither its load nor its failure touches editing."""
