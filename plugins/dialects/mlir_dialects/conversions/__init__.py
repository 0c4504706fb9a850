"""The passes that lower one dialect to others. They import the dialects, and no dialect imports them."""
