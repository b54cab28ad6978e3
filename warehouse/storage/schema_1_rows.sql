-- Completes the probes that the first release wrote, in its warehouse or in a journal that is loaded later.
-- That release kept a cause only in its reason's words, so they are read here, once.

UPDATE scores SET unsure = false WHERE unsure IS NULL;

UPDATE probes SET
    instead = [],
    passed = CASE WHEN outcome != 'unscored' THEN outcome = if(kind = 'untold', 'abstained', 'correct') END,
    judged_by = CASE WHEN judge_reply IS NOT NULL THEN 'model' WHEN judged != 'unscored' THEN 'rules' END,
    unscored = CASE
        WHEN judged != 'unscored' THEN NULL
        WHEN reason LIKE 'Not measured: the fact has expired%' THEN 'expired'
        WHEN reason LIKE 'Not measured: it needs scripted%' THEN 'needs_script'
        WHEN reason LIKE 'Not measured: the suite offers%' THEN 'no_tools'
        WHEN reason LIKE 'Not measured: %' THEN 'unreported'
        WHEN reason LIKE 'No reply to grade%' THEN 'no_reply'
        WHEN reason LIKE 'It rests on turn%' THEN 'undelivered'
        ELSE 'no_ruling'
    END
WHERE reply_digest IS NULL;

UPDATE probes SET
    decided_by = if(
        EXISTS (
            FROM reviews r
            WHERE (r.run, r.persona, r.attempt, r.turn, r.subject) = (probes.run, probes.persona, probes.attempt, probes.turn, 'outcome')
        ),
        'reviewer',
        judged_by
    ),
    reply_digest = left(md5(coalesce((
        SELECT any_value(reply) FROM turns t
        WHERE t.run = probes.run AND t.persona = probes.persona AND t.attempt = probes.attempt AND t.turn = probes.turn
    ), '')), 16)
WHERE reply_digest IS NULL;
