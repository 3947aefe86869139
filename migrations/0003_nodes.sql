-- A move is stored by whoever takes the summary to its version, so many can share one statement.
ALTER TABLE summaries ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
UPDATE summaries SET version = (SELECT MAX(version) FROM events WHERE table_id = summaries.id);

-- When some server must look at the table, in wall time minus outages, though nobody has it open.
ALTER TABLE summaries ADD COLUMN due_at BIGINT;
UPDATE summaries SET due_at = 0 WHERE needs_driver = 1;
DROP INDEX summaries_driven;
ALTER TABLE summaries DROP COLUMN needs_driver;
CREATE INDEX summaries_due ON summaries (due_at) WHERE due_at IS NOT NULL;

-- Which server is reviewing a game, until when others leave it alone, and how far it has got.
ALTER TABLE studies ADD COLUMN claimed_by TEXT NOT NULL DEFAULT '';
ALTER TABLE studies ADD COLUMN claimed_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE studies ADD COLUMN examined BIGINT NOT NULL DEFAULT 0;
