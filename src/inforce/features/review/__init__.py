"""What a reviewer does on the review page that no single verb does, and what each write would change."""
