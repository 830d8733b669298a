-- Until a new run is analysed, the planner took this index for as good as the primary key. Each piece of evidence was
-- then checked against all the cells of its run. The primary key also serves to delete a run's cells.

DROP INDEX citebox.cells_run_id_field_idx;
