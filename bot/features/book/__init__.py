"""`/story export`: a channel's posts and rolls as a book, in HTML, EPUB or Markdown."""
