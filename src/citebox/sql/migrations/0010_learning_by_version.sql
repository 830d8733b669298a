-- Each version of a form keeps what was learned of it, so that learning one does not replace another's.

ALTER TABLE citebox.learnings ADD fingerprint text;  -- of the form's questions and checks
UPDATE citebox.learnings SET fingerprint = data ->> 'form';
ALTER TABLE citebox.learnings DROP CONSTRAINT learnings_pkey, ADD PRIMARY KEY (form, fingerprint, model);
