"""Reads people's own decks. `files.read_deck` takes each step in turn:

1. `workbooks`, or `decoding` and `text_files`, turn bytes into rows of cells, and `markup`
   takes the formatting out of them.
2. `layout` sets titles, comments and the header apart from the body.
3. `columns` says what each column holds. All guessing about columns is there, and
   `choices` is how a person overrules it.
4. `categories` makes categories of the cells, within the limits.

`word_lists` takes the same rows for the answers of one category, with `word_forms`.
"""
