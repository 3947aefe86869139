-- Their rows were copied after the previous migration.
DROP TABLE old_events;
DROP TABLE old_records;
DROP TABLE old_reviews;
DROP TABLE old_mistakes;
DROP TABLE old_schedules;
DROP TABLE summaries;
DROP TABLE shelves;
DROP TABLE studies;
DROP TABLE variations;
