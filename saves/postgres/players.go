package postgres

import (
	"database/sql"
	"time"

	"lodefall/saves/hosting"
)

// Players implements [hosting.Store].
func (db *DB) Players() (all []hosting.Player, _ error) {
	err := db.query(func(rows *sql.Rows) error {
		var p hosting.Player
		err := rows.Scan(&p.ID, &p.Name, &p.Seen)
		all = append(all, p)
		return err
	}, `SELECT id, name, seen FROM lodefall.players ORDER BY id`)
	return all, err
}

// away is true of a player p who may expire after $2 seconds.
const away = `NOT kept AND seen <= now() - make_interval(secs => $2) AND NOT EXISTS (SELECT FROM lodefall.servers s WHERE s.id = p.server)`

// Away implements [hosting.Store].
func (db *DB) Away(age time.Duration, most int) ([]string, error) {
	return column[string](db, `SELECT id FROM lodefall.players p WHERE `+away+` ORDER BY seen LIMIT $1`, most, age.Seconds())
}

// Keep implements [hosting.Store].
func (db *DB) Keep(id string) error {
	return db.exec(`UPDATE lodefall.players SET kept = true WHERE id = $1`, id)
}

// Expire implements [hosting.Store].
func (db *DB) Expire(id string, age time.Duration) (bool, error) {
	_, removed, err := first[bool](db, `DELETE FROM lodefall.players p WHERE id = $1 AND `+away+` RETURNING true`, id, age.Seconds())
	return removed, err
}

// Bans implements [hosting.Store].
func (db *DB) Bans() (bans []hosting.Ban, _ error) {
	err := db.query(func(rows *sql.Rows) error {
		var b hosting.Ban
		err := rows.Scan(&b.Target, &b.Reason, &b.Since)
		b.Since = b.Since.UTC() // it comes in the database's time zone
		bans = append(bans, b)
		return err
	}, `SELECT target, reason, since FROM lodefall.bans ORDER BY target`)
	return bans, err
}

// Ban implements [hosting.Store].
func (db *DB) Ban(b hosting.Ban) error {
	return db.exec(`INSERT INTO lodefall.bans VALUES ($1, $2, $3) ON CONFLICT (target) DO UPDATE SET reason = $2, since = $3`, b.Target, b.Reason, b.Since)
}

// Unban implements [hosting.Store].
func (db *DB) Unban(target string) (bool, error) {
	_, found, err := first[bool](db, `DELETE FROM lodefall.bans WHERE target = $1 RETURNING true`, target)
	return found, err
}
