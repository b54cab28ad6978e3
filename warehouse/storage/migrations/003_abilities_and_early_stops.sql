-- What a probe tests; null where its suite names nothing.
ALTER TABLE probes ADD COLUMN ability VARCHAR;

-- Whether a run was played in groups, to stop early; and the personas that it then left out.
ALTER TABLE runs ADD COLUMN early BOOLEAN;
ALTER TABLE runs ADD COLUMN unplayed JSON;

-- The journeys at once that a run was started with, for its resumption; null where the agent's setting applied.
ALTER TABLE runs ADD COLUMN concurrency INTEGER;
