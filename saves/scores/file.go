package scores

import (
	"log/slog"
	"slices"
	"sync"
	"time"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/saves"
)

// Config sets a board up.
type Config struct {
	Files saves.Files
	// Rules names those that the server plays by, with these Mods.
	Rules string
	Mods  []string
	// Log, if set, is told when the board cannot be written, and when it has been after all.
	Log *slog.Logger
	// Names, if set, returns the players' names by id, for a board that has no list of them yet.
	Names func() map[string]string
}

// File is a [Board] in a folder. What it cannot write it shows all the same, and tries again.
type File struct {
	config Config

	// writing is held through a change and its write, and mu only to swap
	// the state, so that nobody who reads waits for the disk.
	writing sync.Mutex
	// unwritten is why the last write failed, and retry is set for as long as it is.
	unwritten error
	retry     *time.Timer
	mu        sync.Mutex
	state     state
}

// state never changes: a change makes a new one.
type state struct {
	// Names are by player.
	Names map[string]string `json:"names"`
	// Tables begin with those of the present rules, and go on from the last used.
	Tables []tables `json:"tables"`
}

func (s state) find(rules string) int {
	return slices.IndexFunc(s.Tables, func(t tables) bool { return t.Rules == rules })
}

func (s state) under(rules string) tables {
	if i := s.find(rules); i >= 0 {
		return s.Tables[i]
	}
	return tables{Rules: rules}
}

func (s state) named(table []Entry) []Entry {
	table = slices.Clone(table)
	for i := range table {
		table[i].Name = s.Names[table[i].ID]
	}
	return table
}

func (b *File) current() state {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

// Rules implements [Board].
func (b *File) Rules() (all []Rules) {
	for i, t := range b.current().Tables {
		all = append(all, Rules{t.Rules, t.Mods, i == 0})
	}
	return all
}

// Day implements [Board].
func (b *File) Day(rules, date string) []Entry {
	s := b.current()
	return s.named(s.under(rules).Days[date])
}

// Times implements [Board].
func (b *File) Times(rules string, level def.ID) []Entry {
	s := b.current()
	return s.named(s.under(rules).Times[level])
}

// Name implements [Board].
func (b *File) Name(id string) (string, error) { return b.current().Names[id], nil }

// Add implements [Board]. It fails for as long as the board is unwritten, so that the run's slot keeps the score.
func (b *File) Add(id string, r view.Record) error {
	e := EntryOf(id, r)
	err := b.change(func(s *state) bool {
		t := s.under(r.Rules).cloned()
		if s.Tables = slices.Clone(s.Tables); s.find(r.Rules) < 0 {
			s.Tables = append(s.Tables, t)
		}
		s.Tables[s.find(r.Rules)] = t
		if r.Mode == view.ModeDaily {
			return t.addDaily(r.Day(), e)
		}
		return t.addTime(r.LevelID, e)
	})
	if err != nil {
		return &saves.Error{Fault: saves.Unwritable, Path: "the scoreboard", Cause: err}
	}
	return nil
}

// Remove implements [Board].
func (b *File) Remove(id, table string) (removed int, _ error) {
	_ = b.change(func(s *state) bool { // it holds at once, and is written when it can be
		s.Tables = lists.Map(s.Tables, tables.cloned)
		for _, t := range s.Tables {
			removed += remove(t.Days, id, table) + remove(t.Times, id, def.ID(table))
		}
		return removed > 0
	})
	return removed, nil
}

func remove[K ~string](all map[K][]Entry, id string, only K) (removed int) {
	for key, table := range all {
		if rank := Rank(table, id); rank > 0 && (only == "" || key == only) {
			all[key], removed = slices.Delete(slices.Clone(table), rank-1, rank), removed+1
		}
	}
	return removed
}

// Runs implements [Board].
func (b *File) Runs(id string) (runs []view.RunID, _ error) {
	for _, table := range b.current().under(b.config.Rules).all() {
		if rank := Rank(table, id); rank > 0 {
			runs = append(runs, table[rank-1].Run)
		}
	}
	return runs, nil
}

// Names returns the players' names, by id. Do not change it.
func (b *File) Names() map[string]string { return b.current().Names }

// Tables returns the days' tables and the levels' under a set of rules, without names. Do not change them.
func (b *File) Tables(rules string) (days map[string][]Entry, times map[def.ID][]Entry) {
	t := b.current().under(rules)
	return t.Days, t.Times
}

// Rename implements [Board].
func (b *File) Rename(p Player) error {
	_ = b.change(func(s *state) bool { // it holds at once, and is written when it can be
		old := s.Names[p.ID]
		s.Names = clone(s.Names)
		if s.Names[p.ID] = p.Name; p.Name == "" {
			delete(s.Names, p.ID)
		}
		return p.Name != old
	})
	return nil
}

// change returns why the board is unwritten, after this edit or an earlier one.
func (b *File) change(edit func(*state) (changed bool)) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	s := b.state
	if !edit(&s) {
		return b.unwritten
	}
	b.mu.Lock()
	b.state = s
	b.mu.Unlock()
	b.save()
	return b.unwritten
}

const retryAfter = 5 * time.Second

// save is called with writing held. It logs the first of a row of failures, and the write that ends them.
func (b *File) save() {
	b.unwritten = b.write()
	switch err := b.unwritten; {
	case err != nil && b.retry == nil:
		b.config.Log.Error("scoreboard not saved", "error", err)
		b.retry = time.AfterFunc(retryAfter, b.saveAgain)
	case err != nil:
		b.retry.Reset(retryAfter)
	case b.retry != nil:
		b.config.Log.Info("scoreboard saved")
		b.retry.Stop()
		b.retry = nil
	}
}

func (b *File) saveAgain() {
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.retry != nil {
		b.save()
	}
}

// Close makes a last try at writing what is unwritten.
func (b *File) Close() {
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.retry != nil {
		b.save()
	}
	if b.retry != nil {
		b.config.Log.Error("scoreboard not saved", "error", b.unwritten)
		b.retry.Stop()
		b.retry = nil
	}
}
