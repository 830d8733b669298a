-- Tokens for the HTTP API. Each acts as its account, in whatever role that has at the time.

CREATE TABLE citebox.tokens (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    digest  text NOT NULL UNIQUE,  -- the SHA-256 of what the program holds
    name    text NOT NULL REFERENCES citebox.users ON DELETE CASCADE,
    label   text NOT NULL,
    made    timestamptz NOT NULL DEFAULT now(),
    used    timestamptz
);
