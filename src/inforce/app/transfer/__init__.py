"""`export` and `import`: a whole namespace to a file, and back."""
