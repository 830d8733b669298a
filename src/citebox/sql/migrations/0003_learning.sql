-- What `citebox learn` was taught from labels files, and what it made of that and of reviews.

-- Reviews are no lessons here: they are read afresh from the decisions, so that an undone one stops teaching.
CREATE TABLE citebox.lessons (
    form   text NOT NULL,  -- its name, so that lessons outlast edits to the form
    key    text NOT NULL,  -- a hash of the ids of its documents
    label  json NOT NULL,
    PRIMARY KEY (form, key)
);

CREATE TABLE citebox.lesson_documents (
    form         text NOT NULL,
    key          text NOT NULL,
    position     integer NOT NULL,
    name         text NOT NULL,
    document_id  text NOT NULL,
    kind         text NOT NULL,
    PRIMARY KEY (form, key, position),
    FOREIGN KEY (form, key) REFERENCES citebox.lessons ON DELETE CASCADE,
    FOREIGN KEY (document_id, kind) REFERENCES citebox.documents ON DELETE CASCADE
);
CREATE INDEX ON citebox.lesson_documents (document_id);

-- A label quotes its documents, so it goes with any one of them.
CREATE FUNCTION citebox.drop_lesson() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM citebox.lessons WHERE (form, key) = (OLD.form, OLD.key);
    RETURN NULL;
END
$$;

CREATE TRIGGER lesson_needs_documents AFTER DELETE ON citebox.lesson_documents
    FOR EACH ROW EXECUTE FUNCTION citebox.drop_lesson();

CREATE TABLE citebox.learnings (
    form       text NOT NULL,
    model      text NOT NULL,    -- the language model that it calibrates; empty for the local engine
    documents  text[] NOT NULL,  -- the ids of those that it was learned from
    data       json NOT NULL,    -- weights, counts and hashes, under a "version"; no document's text
    trials     json NOT NULL,    -- how it did on each held-out case, to compare a later model with; no text either
    PRIMARY KEY (form, model)
);
