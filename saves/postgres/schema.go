package postgres

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/lib/pq"
)

// schema holds the migrations, in the order of their names. One that has been released never changes.
//
//go:embed schema/*.sql
var schema embed.FS

// migrate applies those that the database lacks, all or none. Of servers that start at once, one does it and the rest wait.
func migrate(settings pq.Config, migrations fs.FS) (err error) {
	const longest = 10 * time.Minute
	pool := connect(settings, &dialer{silence: longest})
	defer func() { err = errors.Join(err, pool.Close()) }()
	tx, err := pool.Begin()
	if err != nil {
		return err
	}
	if err := migrateIn(tx, migrations); err != nil {
		_ = tx.Rollback() // or else closing does it
		return err
	}
	return tx.Commit()
}

func migrateIn(tx *sql.Tx, migrations fs.FS) error {
	names, err := fs.Glob(migrations, "schema/*.sql")
	if err != nil {
		return err
	}
	version, err := lockVersion(tx)
	if err != nil || version == len(names) {
		return err
	} else if version > len(names) {
		return fmt.Errorf("its schema has version %d, and this release knows up to %d: update Lodefall", version, len(names))
	}
	for _, name := range names[version:] {
		text, err := fs.ReadFile(migrations, name)
		if err == nil {
			_, err = tx.Exec(string(text))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	_, err = tx.Exec(`UPDATE lodefall.version SET version = $1`, len(names))
	return err
}

func lockVersion(tx *sql.Tx) (version int, _ error) {
	_, err := tx.Exec(`SELECT pg_advisory_xact_lock(hashtext('lodefall.migrate'));
		DO $$ BEGIN
			IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'lodefall') THEN
				CREATE SCHEMA lodefall;
			END IF;
			IF NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'lodefall' AND tablename = 'version') THEN
				CREATE TABLE lodefall.version AS SELECT 0 AS version;
			END IF;
		END $$`)
	if err == nil {
		err = tx.QueryRow(`SELECT version FROM lodefall.version`).Scan(&version)
	}
	return version, err
}
