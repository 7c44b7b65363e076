"""The registry of rules, how they are run, and the guards that all findings pass. The record is in `rule`."""
