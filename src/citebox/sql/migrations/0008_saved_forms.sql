-- Forms that were saved in the review app, as they were typed. A run keeps its own copy, in `forms`.

CREATE TABLE citebox.saved_forms (
    name      text PRIMARY KEY,
    revision  bigint GENERATED ALWAYS AS IDENTITY,  -- new with each save, also after the form was removed
    title     text NOT NULL,
    text      text NOT NULL,
    who       text NOT NULL,
    saved     timestamptz NOT NULL DEFAULT now()
);
