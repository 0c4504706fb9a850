"""From TableGen records to the model. All knowledge of records and of C++ spellings is here."""
