-- Each promise as JSON, so that making one writes no other.
CREATE TABLE promises (id TEXT PRIMARY KEY, value TEXT NOT NULL);

-- The entries of those parts of the mind that can grow long, as JSON, for the same reason.
CREATE TABLE mind_entries (
    number INTEGER PRIMARY KEY, part TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL
);

-- A reminder was a draft for each of its people, with its subject after a colon.
WITH mind AS (SELECT value FROM state WHERE name = 'mind'),
reminders AS (
    SELECT
        draft.key AS id,
        draft.value AS draft,
        json_extract(draft.value, '$.person') AS person,
        json_extract(draft.value, '$.text') AS text,
        json_extract(draft.value, '$.on_arrival') AS on_arrival,
        json_extract(draft.value, '$.created') AS created,
        json_extract(draft.value, '$.not_before') AS due
    FROM mind, json_each(mind.value, '$.drafts') AS draft
    WHERE json_extract(draft.value, '$.reminder')
)
INSERT INTO promises SELECT min(id), json_object(
    'id', min(id),
    'kind', 'reminder',
    'text', substr(text, instr(text, ': ') + 2),
    'owner', (
        SELECT one.key FROM mind, json_each(mind.value, '$.people') AS one
        WHERE json_extract(one.value, '$.user_id') = json_extract(draft, '$.sender')
    ),
    'people', json_group_array(person),
    'private_to', json_extract(draft, '$.private_to'),
    'created', created,
    'sources', json_extract(draft, '$.sources'),
    'times', CASE WHEN on_arrival THEN json_array() ELSE json_array(due) END,
    'presence', CASE WHEN on_arrival THEN 'arrive' END,
    'may_wake', group_concat(CASE WHEN json_extract(draft, '$.timed') THEN person END),
    'due', CASE WHEN NOT on_arrival THEN due END,
    'handled', min(created, due - 1),
    'surely_handled', min(created, due - 1),
    'awaited', json(CASE WHEN on_arrival THEN json_group_array(person) ELSE '[]' END)
) FROM reminders GROUP BY json_extract(draft, '$.origin'), due, on_arrival;

INSERT INTO mind_entries (part, key, value)
SELECT 'drafts', draft.key, draft.value FROM state, json_each(state.value, '$.drafts') AS draft
WHERE name = 'mind' AND NOT coalesce(json_extract(draft.value, '$.reminder'), 0);

INSERT INTO mind_entries (part, key, value)
SELECT 'done_until', entry.key, entry.value FROM state, json_each(state.value, '$.done_until') AS entry
WHERE name = 'mind';

UPDATE state SET value = json_remove(value, '$.drafts', '$.done_until') WHERE name = 'mind'
