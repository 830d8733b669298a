-- Examples for a model. They follow from decisions and labels, and are made again whenever those have changed.

CREATE TABLE citebox.example_sets (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source    text NOT NULL UNIQUE,  -- names the case or the lesson below
    form      text NOT NULL,
    case_id   bigint REFERENCES citebox.cases ON DELETE CASCADE,
    lesson    text,
    stamp     text NOT NULL,  -- a hash of all that it was made from, and of the format of `examples`
    examples  json NOT NULL,
    FOREIGN KEY (form, lesson) REFERENCES citebox.lessons ON DELETE CASCADE,
    CHECK ((case_id IS NULL) <> (lesson IS NULL))
);
CREATE INDEX ON citebox.example_sets (case_id);
CREATE INDEX ON citebox.example_sets (form, lesson);

CREATE TABLE citebox.example_vectors (
    set_id   bigint NOT NULL REFERENCES citebox.example_sets ON DELETE CASCADE,
    passage  text NOT NULL,   -- its SHA-256
    model    text NOT NULL,   -- with its server, since one name may mean two models
    vector   bytea NOT NULL,  -- little-endian 32-bit floats, scaled to a length of 1
    PRIMARY KEY (set_id, passage)
);

-- Any decision may withdraw an answer, so nothing that was made of the case's earlier ones is left.
CREATE FUNCTION citebox.drop_examples() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM citebox.example_sets WHERE case_id = NEW.case_id;
    RETURN NULL;
END
$$;

CREATE TRIGGER examples_follow_decisions AFTER INSERT ON citebox.decisions
    FOR EACH ROW EXECUTE FUNCTION citebox.drop_examples();
