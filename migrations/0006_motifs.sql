-- The main motif of a mistake's reason. It is null if the reason has none, or is older than this column.
ALTER TABLE mistakes ADD COLUMN motif TEXT;
