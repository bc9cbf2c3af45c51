package postgres

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/lib/pq"

	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/scores"
)

// Imported says what came of an import.
type Imported struct {
	Players, Scores, Bans int
	// Skipped are the players whom the database had already, and OtherSecrets the secrets of which it has its own.
	Skipped, OtherSecrets []string
}

// Import copies a server's folder in. It replaces nothing but a slower time, and takes
// each player whole or not at all. So it can be run again after a failure.
func (db *DB) Import(from *hosting.Folder) (done Imported, _ error) {
	for _, step := range []func(*hosting.Folder, *Imported) error{db.importSecrets, db.importPlayers, db.importScores, db.importBans} {
		if err := step(from, &done); err != nil {
			return done, err
		}
	}
	return done, nil
}

func (db *DB) importSecrets(from *hosting.Folder, done *Imported) error {
	none := errors.New("there is none")
	for _, name := range []string{hosting.HostKey, hosting.HostKeyECDSA, hosting.HostKeyRSA, hosting.DailySecret} {
		secret, err := from.Secret(name, func() ([]byte, error) { return nil, none })
		if errors.Is(err, none) {
			continue
		} else if err != nil {
			return err
		}
		if kept, err := db.Secret(name, func() ([]byte, error) { return secret, nil }); err != nil {
			return err
		} else if !bytes.Equal(kept, secret) {
			done.OtherSecrets = append(done.OtherSecrets, name)
		}
	}
	return nil
}

func (db *DB) importPlayers(from *hosting.Folder, done *Imported) error {
	players, err := from.Players()
	if err != nil {
		return err
	}
	for _, p := range players {
		switch added, err := db.importPlayer(p.Player, from.Saves(p.ID)); {
		case err != nil:
			return fmt.Errorf("player %s: %w", p.ID, err)
		case added:
			done.Players++
		default:
			done.Skipped = append(done.Skipped, p.ID)
		}
	}
	return nil
}

// importPlayer also fills in a player who has come and gone without saving anything.
func (db *DB) importPlayer(p scores.Player, from saves.Files) (added bool, _ error) {
	files, err := (&saves.Store{Files: from}).Contents()
	if err != nil {
		return false, err
	}
	delete(files, hosting.SeenFile)
	names, data := slices.Sorted(maps.Keys(files)), [][]byte{}
	for _, name := range names {
		data = append(data, files[name])
	}
	_, added, err = first[bool](db, `WITH
		added AS (INSERT INTO lodefall.players AS p (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2
			WHERE p.server IS NULL AND NOT EXISTS (SELECT FROM lodefall.files WHERE player = $1) RETURNING id),
		copied AS (INSERT INTO lodefall.files SELECT id, name, coalesce(data, '') FROM added, unnest($3::text[], $4::bytea[]) f (name, data))
		SELECT true FROM added`, p.ID, p.Name, pq.Array(names), pq.Array(data))
	return added, err
}

func (db *DB) importScores(from *hosting.Folder, done *Imported) error {
	for _, rules := range slices.Backward(from.Scores().Rules()) {
		if err := db.board.use(rules); err != nil {
			return err
		}
		days, times := from.Scores().Tables(rules.ID)
		all := map[table][]scores.Entry{}
		for day, entries := range days {
			all[table{rules.ID, true, day}] = entries
		}
		for level, entries := range times {
			all[table{rules.ID, false, string(level)}] = entries
		}
		for t, entries := range all {
			for _, e := range entries {
				if err := db.board.add(t, e); err != nil {
					return err
				}
				done.Scores++
			}
		}
	}
	return nil
}

func (db *DB) importBans(from *hosting.Folder, done *Imported) error {
	bans, err := from.Bans()
	for ; err == nil && done.Bans < len(bans); done.Bans++ {
		err = db.Ban(bans[done.Bans])
	}
	return err
}
