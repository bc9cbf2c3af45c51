package postgres

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"path"

	"lodefall/saves"
)

// files is one player's data folder: a [saves.Files] and a [saves.Replacer]. Without a claim it can only be read.
type files struct {
	db     *DB
	player string
	claim  *claim
}

var errReadOnly = errors.New("these saves are open only for reading")

// Saves implements [hosting.Store].
func (db *DB) Saves(id string) saves.Files { return files{db: db, player: id} }

func (files) Path(name string) string { return name }

func (f files) Open(name string) (io.ReadCloser, error) {
	data, found, err := first[[]byte](f.db, `SELECT data FROM lodefall.files WHERE player = $1 AND name = $2`, f.player, name)
	if err := absent(name, found, err); err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

func absent(name string, found bool, err error) error {
	if err == nil && !found {
		return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return err
}

func (f files) List(dir string) (entries []saves.Entry, _ error) {
	err := f.db.query(func(rows *sql.Rows) error {
		var e saves.Entry
		err := rows.Scan(&e.Name, &e.Size)
		if path.Dir(e.Name) == dir {
			e.Name = path.Base(e.Name)
			entries = append(entries, e)
		}
		return err
	}, `SELECT name, octet_length(data) FROM lodefall.files WHERE player = $1 ORDER BY name`, f.player)
	return entries, err
}

// change is [claim.write] for a file that must exist afterwards, or have existed.
func (f files) change(text, name string, args ...any) error {
	if f.claim == nil {
		return errReadOnly
	}
	changed, err := f.claim.write(text, append([]any{name}, args...)...)
	return absent(name, changed, err)
}

// put stores a file, with a value for its data if it exists. The driver sends no data as NULL.
func (f files) put(name string, data []byte, existing string) error {
	return f.change(`changed AS (INSERT INTO lodefall.files AS f SELECT id, $4, coalesce($5::bytea, '') FROM held
		ON CONFLICT (player, name) DO UPDATE SET data = `+existing+` RETURNING true)`, name, data)
}

func (f files) Replace(name string, data []byte) error { return f.Write(name, data) }

func (f files) Write(name string, data []byte) error {
	return f.put(name, data, `excluded.data`)
}

func (f files) Append(name string, data []byte) error {
	return f.put(name, data, `f.data || excluded.data`)
}

// Sync has nothing to do, as each change is committed.
func (files) Sync(string) error { return nil }

func (f files) Link(from, to string) error {
	if _, err := f.Open(to); err == nil {
		return &fs.PathError{Op: "link", Path: to, Err: fs.ErrExist}
	}
	return f.change(`changed AS (INSERT INTO lodefall.files
		SELECT player, $5, data FROM lodefall.files, held WHERE player = id AND name = $4 RETURNING true)`, from, to)
}

const remove = `changed AS (DELETE FROM lodefall.files USING held WHERE player = id AND name = $4 RETURNING player, data)`

func (f files) Rename(from, to string) error {
	return f.change(remove+`, moved AS (INSERT INTO lodefall.files SELECT player, $5, data FROM changed
		ON CONFLICT (player, name) DO UPDATE SET data = excluded.data)`, from, to)
}

func (f files) Remove(name string) error { return f.change(remove, name) }

func (f files) Lock(name string) (io.Closer, error) {
	if f.claim == nil {
		return nil, errReadOnly
	}
	return f.claim.locks.Lock(name)
}
