// Package scores keeps a server's scoreboard: the daily dives of the last few
// days and each level's best times, for each set of rules, and the players' names.
package scores

import (
	"cmp"
	"maps"
	"slices"

	"lodefall/game/def"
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

// DisplayName returns the name to show, also for a player who has chosen none.
func (p Player) DisplayName() string {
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

// tables are those of one set of rules. A change replaces a table, and never alters it.
type tables struct {
	// Rules is empty for runs whose rules are unknown, or changed while they were under way.
	Rules string             `json:"rules"`
	Mods  []string           `json:"mods,omitempty"`
	Days  map[string][]Entry `json:"days"`
	Times map[def.ID][]Entry `json:"best_times"`
}

// cloned returns tables that can be changed without changing t.
func (t tables) cloned() tables {
	t.Days, t.Times = clone(t.Days), clone(t.Times)
	return t
}

func (t tables) empty() bool { return len(t.Days)+len(t.Times) == 0 }

// clone is [maps.Clone], but never returns nil.
func clone[K comparable, V any](m map[K]V) map[K]V { return maps.Collect(maps.All(m)) }

func (t tables) addDaily(date string, e Entry) bool {
	if Rank(t.Days[date], e.ID) > 0 {
		return false
	}
	t.Days[date] = ranked(t.Days[date], e, byHaul)
	if dates := slices.Sorted(maps.Keys(t.Days)); len(dates) > KeptDays {
		delete(t.Days, dates[0])
	}
	return true
}

func (t tables) addTime(level def.ID, e Entry) bool {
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
