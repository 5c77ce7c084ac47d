"""HTML: the markup of web pages, and of Markdown, mail and EPUB."""
