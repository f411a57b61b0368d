"""The product's logic as pure functions: which record is in force, and who may write or read what.

The rules that users store, such as "Never refund gift cards", are called constraints. docs/glossary.md has the terms.
"""
