"""Limits on a file's size, which the pages state and the tool server enforces."""

MAX_UPLOAD_BYTES = 25 * 2**20
MAX_TEXT_BYTES = 5_000_000  # a policy in Markdown, HTML or plain text, which holds no pictures
