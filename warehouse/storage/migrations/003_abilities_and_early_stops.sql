-- What a probe tests; null where its suite names nothing.
ALTER TABLE probes ADD COLUMN ability VARCHAR;

-- Whether a run was played in groups, to stop early; and the personas that it then left out.
ALTER TABLE runs ADD COLUMN early BOOLEAN;
ALTER TABLE runs ADD COLUMN unplayed JSON;
