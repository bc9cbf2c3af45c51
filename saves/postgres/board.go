package postgres

import (
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/lib/pq"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/saves/scores"
)

// board is a [scores.Board]. However many players look at a table, a server reads it once a second at most.
type board struct {
	db     *DB
	rules  cache[struct{}, scores.Rules]
	tables cache[table, scores.Entry]
}

type table struct {
	rules string
	daily bool
	// board is a day or a level.
	board string
}

// Board implements [hosting.Store].
func (db *DB) Board() scores.Board { return &db.board }

func (b *board) use(r scores.Rules) error {
	return b.db.exec(`INSERT INTO lodefall.rules VALUES ($1, $2, now()) ON CONFLICT (id) DO UPDATE SET mods = $2, used = now()`, r.ID, pq.Array(r.Mods))
}

func (b *board) Rules() []scores.Rules {
	config := b.db.config
	others := b.rules.get(struct{}{}, func() (all []scores.Rules, _ error) {
		err := b.db.query(func(rows *sql.Rows) error {
			var r scores.Rules
			err := rows.Scan(&r.ID, pq.Array(&r.Mods))
			all = append(all, r)
			return err
		}, `SELECT id, mods FROM (SELECT id, mods, used FROM lodefall.rules WHERE id <> '' UNION ALL SELECT '', NULL, '-infinity') r
			WHERE id <> $1 AND EXISTS (SELECT FROM lodefall.scores WHERE rules = r.id) ORDER BY used DESC`, config.Rules)
		return all, err
	})
	return slices.Insert(others, 0, scores.Rules{ID: config.Rules, Mods: config.Mods, Current: true})
}

func (b *board) Day(rules, date string) []scores.Entry { return b.read(table{rules, true, date}) }

func (b *board) Times(rules string, level def.ID) []scores.Entry {
	return b.read(table{rules, false, string(level)})
}

func (b *board) read(t table) []scores.Entry {
	return b.tables.get(t, func() ([]scores.Entry, error) {
		return b.entries(`WHERE rules = $1 AND daily = $2 AND board = $3 ORDER BY rank, player LIMIT $4`, t.rules, t.daily, t.board, scores.KeptEntries)
	})
}

func (b *board) entries(which string, args ...any) (entries []scores.Entry, _ error) {
	err := b.db.query(func(rows *sql.Rows) error {
		var e scores.Entry
		var text []byte
		if err := rows.Scan(&text, &e.Name); err != nil {
			return err
		}
		if json.Unmarshal(text, &e) == nil { // or else a later release wrote it
			entries = append(entries, e)
		}
		return nil
	}, `SELECT entry, coalesce(name, '') FROM lodefall.scores LEFT JOIN lodefall.players ON id = player `+which, args...)
	return entries, err
}

func (b *board) Add(id string, r view.Record) error {
	t := table{r.Rules, false, string(r.LevelID)}
	if r.Mode == view.ModeDaily {
		t.daily, t.board = true, r.Day()
		err := b.db.exec(`DELETE FROM lodefall.scores WHERE rules = $1 AND daily AND board <= to_char($2::date - $3::int, 'YYYY-MM-DD')`,
			t.rules, t.board, scores.KeptDays)
		if err != nil {
			return err
		}
	}
	return b.add(t, scores.EntryOf(id, r))
}

func (b *board) add(t table, e scores.Entry) error {
	defer b.refresh()
	rank := []int64{int64(e.Turns), e.When}
	if t.daily {
		rank = append([]int64{-int64(e.Score), -int64(e.Floor)}, rank...)
	}
	text, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return b.db.exec(`INSERT INTO lodefall.scores AS s VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (rules, daily, board, player)
		DO UPDATE SET rank = excluded.rank, entry = excluded.entry WHERE NOT s.daily AND excluded.rank[1] < s.rank[1]`,
		t.rules, t.daily, t.board, e.ID, pq.Array(rank), string(text))
}

func (b *board) Remove(id, table string) (int, error) {
	defer b.refresh()
	removed, err := column[bool](b.db, `DELETE FROM lodefall.scores WHERE player = $1 AND $2 IN ('', board) RETURNING true`, id, table)
	return len(removed), err
}

func (b *board) Runs(id string) (runs []view.RunID, _ error) {
	entries, err := b.entries(`WHERE player = $1 AND rules = $2`, id, b.db.config.Rules)
	for _, e := range entries {
		runs = append(runs, e.Run)
	}
	return runs, err
}

func (b *board) Name(id string) (string, error) {
	name, _, err := first[string](b.db, `SELECT name FROM lodefall.players WHERE id = $1`, id)
	return name, err
}

func (b *board) Rename(p scores.Player) error {
	defer b.refresh()
	return b.db.exec(`UPDATE lodefall.players SET name = $2 WHERE id = $1`, p.ID, p.Name)
}

// refresh lets a player see their own change at once.
func (b *board) refresh() {
	b.rules.expire()
	b.tables.expire()
}
