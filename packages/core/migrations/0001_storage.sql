-- Storage settings that the table definitions cannot express.

-- An ordinary mail stays in its row, instead of being cut into chunks in a second, indexed table.
ALTER TABLE mail_contents SET (toast_tuple_target = 8160);
--> statement-breakpoint
-- Where PostgreSQL has lz4, which costs less than the writes it saves, rows are compressed until two fit a page.
DO $$ BEGIN
  ALTER TABLE mail_contents SET (toast_tuple_target = 4000),
    ALTER details SET STORAGE MAIN, ALTER details SET COMPRESSION lz4,
    ALTER text SET STORAGE MAIN, ALTER text SET COMPRESSION lz4,
    ALTER html SET STORAGE MAIN, ALTER html SET COMPRESSION lz4,
    ALTER raw SET STORAGE MAIN, ALTER raw SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
--> statement-breakpoint
-- Attachments are mostly compressed already.
ALTER TABLE mail_attachments ALTER COLUMN content SET STORAGE EXTERNAL;
--> statement-breakpoint
-- Uncompressed, a range of a chunk is read without the rest of it.
ALTER TABLE transfer_chunks ALTER COLUMN content SET STORAGE EXTERNAL;
--> statement-breakpoint
-- A queue: every claim walks over the rows deleted since the last vacuum, however large the backlog behind them.
ALTER TABLE deliveries SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_truncate = false);
--> statement-breakpoint
-- Room on the page lets a lease change without touching an index.
ALTER TABLE endpoints SET (fillfactor = 70);
--> statement-breakpoint
-- Search scans these hashes in place, and they do not compress.
ALTER TABLE search_pending ALTER COLUMN terms SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
--> statement-breakpoint
ALTER TABLE search_postings ALTER COLUMN postings SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
