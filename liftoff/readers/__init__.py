"""Reads the files that users keep and edit. Whatever a file holds gives a value or a BadFile, and gives it quickly."""
