-- Who decided each probe, whether it passed, and what is in doubt. schema_1_rows.sql fills these in.

-- `decided_by` and `passed` include any review; `judged_by` is always the judge's own.
ALTER TABLE probes ADD COLUMN decided_by VARCHAR;
ALTER TABLE probes ADD COLUMN judged_by VARCHAR;
ALTER TABLE probes ADD COLUMN passed BOOLEAN;
ALTER TABLE probes ADD COLUMN instead VARCHAR[];
ALTER TABLE probes ADD COLUMN unscored VARCHAR;
ALTER TABLE probes ADD COLUMN audit VARCHAR;
ALTER TABLE probes ADD COLUMN reply_digest VARCHAR;

-- Another outcome that its judge thought possible would change this score.
ALTER TABLE scores ADD COLUMN unsure BOOLEAN;

-- The probe was not picked for what it says, so its review speaks for others like it.
ALTER TABLE reviews ADD COLUMN sampled BOOLEAN DEFAULT false;
