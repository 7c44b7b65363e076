"""The data folder, and the errors that are made for training and measuring."""
