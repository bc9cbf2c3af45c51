CREATE TABLE lodefall.secrets (
    name text PRIMARY KEY,
    data bytea NOT NULL
);

CREATE TABLE lodefall.servers (
    id   text PRIMARY KEY,
    name text NOT NULL,
    -- When it last said that it is running.
    beat timestamptz NOT NULL
);

CREATE SEQUENCE lodefall.claims;

-- Every save updates its player's row. The spare room, and the lack of other indexes, keep that cheap.
CREATE TABLE lodefall.players (
    id     text COLLATE "C" PRIMARY KEY,
    name   text NOT NULL DEFAULT '',
    seen   timestamptz NOT NULL DEFAULT now(),
    -- Set once they are known to have finished a floor.
    kept   boolean NOT NULL DEFAULT false,
    -- The one server that may write their files, the number of its claim, and that of its latest write.
    server text,
    claim  bigint,
    writes bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 70);

-- A player's data folder, a file to a row, byte for byte.
CREATE TABLE lodefall.files (
    player text COLLATE "C" REFERENCES lodefall.players ON DELETE CASCADE,
    name   text COLLATE "C",
    data   bytea NOT NULL,
    PRIMARY KEY (player, name)
) WITH (fillfactor = 70);

-- The default compression is several times slower.
DO $$
BEGIN
    ALTER TABLE lodefall.files ALTER data SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    NULL;
END $$;

-- Adds a player unless there are too many. The count comes after the lock, and so sees every earlier newcomer.
CREATE FUNCTION lodefall.enrol(player text, most bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM lodefall.players WHERE id = player) THEN
        RETURN true;
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('lodefall.enrol'));
    INSERT INTO lodefall.players (id) SELECT player WHERE (SELECT count(*) FROM lodefall.players) < most
    ON CONFLICT DO NOTHING;
    RETURN EXISTS (SELECT FROM lodefall.players WHERE id = player);
END $$;

CREATE TABLE lodefall.rules (
    id   text PRIMARY KEY,
    mods text[],
    used timestamptz NOT NULL
);

CREATE TABLE lodefall.scores (
    rules  text,
    daily  boolean,
    -- A day as 2006-01-02, or a level's id.
    board  text COLLATE "C",
    player text COLLATE "C",
    -- The least comes first.
    rank   bigint[] NOT NULL,
    entry  json NOT NULL,
    PRIMARY KEY (rules, daily, board, player)
);
CREATE INDEX ON lodefall.scores (rules, daily, board, rank);
CREATE INDEX ON lodefall.scores (player);

CREATE TABLE lodefall.bans (
    target text COLLATE "C" PRIMARY KEY,
    reason text NOT NULL,
    since  timestamptz NOT NULL
);

-- What servers tell each other. None of it outlasts a crash, or needs to.
CREATE UNLOGGED TABLE lodefall.mail (
    id        bigint GENERATED ALWAYS AS IDENTITY,
    recipient text NOT NULL,
    sender    text NOT NULL,
    sent      timestamptz NOT NULL DEFAULT now(),
    -- Either a message, or a player whose claim is wanted.
    body      bytea,
    player    text,
    claim     bigint
);
CREATE INDEX ON lodefall.mail (recipient);
