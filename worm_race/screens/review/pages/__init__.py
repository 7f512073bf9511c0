"""The pages of the review, each with its card and its use of the table."""
