"""Page one, which stands alone: the verdict, what got worse and from when, and how sure that is."""
