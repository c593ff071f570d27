-- Each turn's stems and traits, by the turn's number. Appended and zeroed, as texts are: a tree that is ordered
-- by word, or a full-text index, moves its rows about and would leave copies of forgotten words in the file.
-- It is made from the turns in the background, so a file that lacks some or all of it has lost nothing.
CREATE TABLE search_entries (number INTEGER PRIMARY KEY, value BLOB NOT NULL)
