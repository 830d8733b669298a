-- What a person has typed in the form editor and not saved, so that it outlasts their session and their browser.

CREATE TABLE citebox.unsaved_forms (
    who      text NOT NULL,
    place    text NOT NULL,         -- what the editor was opened on, as the query of its address
    key      text NOT NULL UNIQUE,  -- lets the editor's page write this row, and nobody read it
    unsaved  jsonb,                 -- null while the text is as it was opened or saved
    typed    timestamptz,
    touched  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (who, place)
);
