-- Real times are in UTC. No table has a key: journals load exactly once, and an index would slow every load.

CREATE TABLE schema_version (version INTEGER NOT NULL, applied TIMESTAMP NOT NULL);

-- How much of each journal is already in the tables.
CREATE TABLE journals (journal VARCHAR NOT NULL, run VARCHAR NOT NULL, loaded_bytes BIGINT NOT NULL, closed BOOLEAN NOT NULL);

CREATE TABLE runs (
    run VARCHAR NOT NULL,
    agent VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    suite VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    started TIMESTAMP NOT NULL,
    ended TIMESTAMP,
    note VARCHAR,
    purpose VARCHAR,
    schedule VARCHAR,
    configured_version VARCHAR,
    language VARCHAR,
    axis VARCHAR,
    generator VARCHAR,
    suite_fingerprint VARCHAR,
    judge_fingerprint VARCHAR,
    simulator_fingerprint VARCHAR,
    settings JSON,
    honours_time BOOLEAN,
    personas INTEGER,
    planned_turns INTEGER,
    planned_probes INTEGER,
    plan JSON,
    floors JSON,
    turns INTEGER,
    errors INTEGER,
    summary JSON
);

-- A journey's plan, kept once however many runs used it.
CREATE TABLE scripts (digest VARCHAR NOT NULL, script VARCHAR NOT NULL);

CREATE TABLE journeys (run VARCHAR NOT NULL, persona VARCHAR NOT NULL, place INTEGER NOT NULL, cohort VARCHAR, digest VARCHAR NOT NULL);

CREATE TABLE attempts (run VARCHAR NOT NULL, persona VARCHAR NOT NULL, attempt INTEGER NOT NULL, user_id VARCHAR NOT NULL);

CREATE TABLE turns (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    session INTEGER NOT NULL,
    session_id VARCHAR,
    time VARCHAR,  -- simulated, exactly as it was sent
    message VARCHAR NOT NULL,
    reply VARCHAR,
    probe BOOLEAN NOT NULL,
    delivery VARCHAR NOT NULL,
    error VARCHAR,
    author VARCHAR,
    conversation_id VARCHAR,
    latency_ms DOUBLE,
    input_tokens INTEGER,
    output_tokens INTEGER,
    memory_size DOUBLE,
    retrieved VARCHAR[],
    tool_calls JSON,
    metrics JSON
);

-- `outcome` and `value` include any review; `judged` is always the judge's own.
CREATE TABLE probes (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    session INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    cohort VARCHAR,
    probe VARCHAR NOT NULL,
    thread VARCHAR,
    kind VARCHAR NOT NULL,
    fact VARCHAR,
    category VARCHAR,
    expected VARCHAR[],
    told_turn INTEGER,
    changed BOOLEAN,
    revised BOOLEAN,
    repeated BOOLEAN,
    age_turns INTEGER,
    age_days DOUBLE,
    updates INTEGER,
    memory_size DOUBLE,
    outcome VARCHAR NOT NULL,
    judged VARCHAR NOT NULL,
    reason VARCHAR,
    span INTEGER[],
    sure BOOLEAN,
    answer VARCHAR,
    unheard BOOLEAN,
    invented VARCHAR[],
    similarity DOUBLE,
    check_metric VARCHAR,
    token_f1 DOUBLE,
    judge_reply VARCHAR
);

CREATE TABLE scores (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    metric VARCHAR NOT NULL,
    value DOUBLE,
    judged DOUBLE
);

-- What earlier judges made of a run that was scored again.
CREATE TABLE earlier_scores (
    run VARCHAR NOT NULL,
    judge_fingerprint VARCHAR NOT NULL,
    replaced TIMESTAMP NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    metric VARCHAR NOT NULL,
    value DOUBLE,
    outcome VARCHAR,
    reason VARCHAR,
    judge_reply VARCHAR
);

CREATE TABLE contradictions (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    earlier_turn INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    earlier_span INTEGER[],
    span INTEGER[],
    source VARCHAR NOT NULL,
    reason VARCHAR,
    fact VARCHAR,
    checkpoint INTEGER,
    undone BOOLEAN
);

CREATE TABLE reviews (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    attempt INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    subject VARCHAR NOT NULL,  -- 'outcome', or a metric's name
    verdict VARCHAR NOT NULL,
    judged VARCHAR NOT NULL,  -- the judge's verdict when it was reviewed
    note VARCHAR,
    reviewer VARCHAR,
    reviewed TIMESTAMP NOT NULL
);

-- One row for each call that reported tokens. A null cost is unknown, not free.
CREATE TABLE usage (run VARCHAR NOT NULL, role VARCHAR NOT NULL, model VARCHAR, input_tokens INTEGER, output_tokens INTEGER, cost DOUBLE);

CREATE TABLE baselines (agent VARCHAR NOT NULL, run VARCHAR NOT NULL, pinned TIMESTAMP NOT NULL);

-- The latest answer of `fadeline explain` for a failed probe. Its trials are the journeys of `trial_run`.
CREATE TABLE explanations (
    run VARCHAR NOT NULL,
    persona VARCHAR NOT NULL,
    turn INTEGER NOT NULL,
    fact VARCHAR,
    outcome VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    cause VARCHAR,
    finding VARCHAR NOT NULL,
    notes VARCHAR[],
    messages VARCHAR[],
    any_turns INTEGER,
    expiry_days DOUBLE,
    turns INTEGER,
    original_turns INTEGER,
    reproduced INTEGER,
    replays INTEGER,
    calls INTEGER,
    trials INTEGER,
    cost DOUBLE,
    trial_run VARCHAR NOT NULL,
    suite VARCHAR,
    explained TIMESTAMP NOT NULL
);
