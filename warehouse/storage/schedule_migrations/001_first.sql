-- Times are ISO 8601, in UTC.

CREATE TABLE schedules (
    name       TEXT PRIMARY KEY,
    definition TEXT,                       -- JSON, where it was made on the Schedules page
    paused     INTEGER NOT NULL DEFAULT 0,
    timing     TEXT NOT NULL DEFAULT '',   -- the cron line and zone that `settled` belongs to
    settled    TEXT                        -- no slot up to this time is owed a run
);

CREATE TABLE firings (
    run            TEXT PRIMARY KEY,
    schedule       TEXT NOT NULL,
    slot           TEXT NOT NULL,
    cause          TEXT NOT NULL,
    stage          TEXT NOT NULL,
    since          TEXT NOT NULL,
    tries          INTEGER NOT NULL,
    began          INTEGER NOT NULL,
    skipped        INTEGER NOT NULL,
    outcome        TEXT,
    detail         TEXT NOT NULL,
    baseline       TEXT,
    report         TEXT,
    report_problem TEXT NOT NULL
);
CREATE INDEX firings_by_schedule ON firings (schedule, slot);
CREATE INDEX open_firings ON firings (slot) WHERE stage != 'done';

CREATE TABLE notices (
    run      TEXT NOT NULL,
    event    TEXT NOT NULL,
    target   TEXT NOT NULL,                -- a digest: the URL itself is a secret
    place    INTEGER NOT NULL,             -- in the config's list of URLs, from 1
    scheme   TEXT NOT NULL,
    schedule TEXT NOT NULL,
    title    TEXT NOT NULL,
    body     TEXT NOT NULL,
    report   TEXT,
    due      TEXT,                         -- null once it is sent, or given up
    tries    INTEGER NOT NULL,
    problem  TEXT NOT NULL,
    PRIMARY KEY (run, event, target)
);
CREATE INDEX unsent_notices ON notices (due) WHERE due IS NOT NULL;
