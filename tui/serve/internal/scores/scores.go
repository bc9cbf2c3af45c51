// Package scores keeps a server's scoreboard: the daily dives of the last few
// days, and each level's best times.
package scores

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/saves"
)

// KeptDays is how many days' tables are kept.
const KeptDays = 7

// keptEntries is the length of a table, so that the file stays small however many play.
const keptEntries = 1000

// Player is someone as others see them.
type Player struct {
	// ID stands for their key. A guest has none.
	ID   string `json:"player"`
	Name string `json:"name,omitempty"`
}

// Shown returns the name to show, also for a player who has chosen none.
func (p Player) Shown() string {
	if p.ID == "" {
		return cmp.Or(p.Name, "Guest")
	}
	return cmp.Or(p.Name, "Diver")
}

// Tag tells two players of one name apart.
func (p Player) Tag() string {
	const length = 4
	if p.ID == "" {
		return "#guest"
	}
	return "#" + p.ID[:min(length, len(p.ID))]
}

// Entry is one player's line in a table.
type Entry struct {
	Player
	Ending def.Ending `json:"ending"`
	Score  int        `json:"score"`
	Floor  int        `json:"floor"`
	Turns  int        `json:"turns"`
	Kit    string     `json:"kit"`
	// When is in seconds since 1970.
	When int64 `json:"when"`
}

// byHaul puts the richest first, then the deepest, then the fastest.
func byHaul(a, b Entry) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Floor, a.Floor), byTime(a, b))
}

// byTime puts the fastest first, and of two as fast, whoever did it first.
func byTime(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Turns, b.Turns), cmp.Compare(a.When, b.When))
}

// Board is the scoreboard. It is safe for concurrent use.
type Board struct {
	files saves.Files
	// writing is held through a change and its write, and mu only to swap
	// tables, so that nobody who reads waits for the disk.
	writing sync.Mutex
	mu      sync.Mutex
	tables  tables
}

// tables never change: a change makes new ones.
type tables struct {
	Days  map[string][]Entry `json:"days"`
	Times map[def.ID][]Entry `json:"best_times"`
}

func (b *Board) current() tables {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.tables
}

// Day returns the table of a day, written as 2006-01-02, the best first. Do not change it.
func (b *Board) Day(date string) []Entry { return b.current().Days[date] }

// Times returns a level's best times, the fastest first. Do not change it.
func (b *Board) Times(level def.ID) []Entry { return b.current().Times[level] }

// Add enters a daily dive, unless the player has one for that day, or a clear,
// unless they have a faster one. If it cannot be written, the next change tries again.
func (b *Board) Add(p Player, r view.Record) error {
	e := Entry{Player: p, Ending: r.Ending, Score: r.Score, Floor: r.Floor, Turns: r.Turns, Kit: r.Kit, When: r.When}
	return b.change(func(t *tables) bool {
		if r.Mode == view.ModeDaily {
			return t.addDaily(r.Day(), e)
		}
		return t.addTime(r.LevelID, e)
	})
}

func (t *tables) addDaily(date string, e Entry) bool {
	if Rank(t.Days[date], e.ID) > 0 {
		return false
	}
	t.Days[date] = ranked(t.Days[date], e, byHaul)
	if dates := slices.Sorted(maps.Keys(t.Days)); len(dates) > KeptDays {
		delete(t.Days, dates[0])
	}
	return true
}

func (t *tables) addTime(level def.ID, e Entry) bool {
	table := t.Times[level]
	if rank := Rank(table, e.ID); rank > 0 && table[rank-1].Turns <= e.Turns {
		return false
	}
	t.Times[level] = ranked(table, e, byTime)
	return true
}

// ranked returns a new table, with e in the place of any other of its player's.
func ranked(table []Entry, e Entry, order func(a, b Entry) int) []Entry {
	table = append(slices.DeleteFunc(slices.Clone(table), func(old Entry) bool { return old.ID == e.ID }), e)
	slices.SortStableFunc(table, order)
	return table[:min(len(table), keptEntries)]
}

// Rank returns a player's place in a table, from 1, or 0 if they have none.
func Rank(table []Entry, id string) int {
	return 1 + slices.IndexFunc(table, func(e Entry) bool { return e.ID == id })
}

// Rename puts a player's name on all of their entries.
func (b *Board) Rename(p Player) error {
	return b.change(func(t *tables) bool {
		days, times := rename(t.Days, p), rename(t.Times, p)
		return days || times
	})
}

func rename[K comparable](all map[K][]Entry, p Player) (changed bool) {
	for key, table := range all {
		if rank := Rank(table, p.ID); rank > 0 && table[rank-1].Name != p.Name {
			all[key], changed = slices.Clone(table), true
			all[key][rank-1].Name = p.Name
		}
	}
	return changed
}

func (b *Board) change(edit func(*tables) (changed bool)) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	t := tables{Days: map[string][]Entry{}, Times: map[def.ID][]Entry{}}
	maps.Copy(t.Days, b.tables.Days)
	maps.Copy(t.Times, b.tables.Times)
	if !edit(&t) {
		return nil
	}
	b.mu.Lock()
	b.tables = t
	b.mu.Unlock()
	return b.write(t)
}
