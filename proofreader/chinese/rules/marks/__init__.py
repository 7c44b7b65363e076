"""Punctuation and spaces, after GB/T 15834 and, for Traditional text, Taiwan's 重訂標點符號手冊."""
