-- What a probe tests; null where its suite names nothing.
ALTER TABLE probes ADD COLUMN ability VARCHAR;
