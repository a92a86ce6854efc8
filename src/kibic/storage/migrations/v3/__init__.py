"""The steps of format 3, one for each subject."""
