"""What is known of the language: its words, stems and endings, letter sequences and neighbours."""
