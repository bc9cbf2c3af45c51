// Package scores keeps a server's scoreboard: the daily dives of the last few
// days and each level's best times, for each set of rules, and the players' names.
package scores

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
)

// KeptDays is how many days' tables are kept.
const KeptDays = 7

// KeptEntries is the length of a table, so that it stays small however many play.
const KeptEntries = 1000

// Board is a scoreboard. It is safe for concurrent use. One that cannot be reached shows what it last held.
type Board interface {
	// Rules returns the present ones, and then the others, the last used first.
	Rules() []Rules
	// Day returns the table of a day, written as 2006-01-02, the best first.
	Day(rules, date string) []Entry
	// Times returns a level's best times, the fastest first.
	Times(rules string, level def.ID) []Entry
	// Add enters a daily dive, unless the player has one for that day, or a clear,
	// unless they have one as fast, in the tables of the rules that it was played under.
	Add(id string, r view.Record) error
	// Remove takes a player off the tables of a day or a level, under any rules, or with "" off all. It returns how many.
	Remove(id, table string) (int, error)
	// Runs returns those of a player's that are in the tables of the present rules.
	Runs(id string) ([]view.RunID, error)
	// Name returns a player's, or "" if they have none.
	Name(id string) (string, error)
	// Rename gives a player a name, or takes it away.
	Rename(Player) error
}

// Rules are a set that has tables of its own.
type Rules struct {
	ID      string
	Mods    []string
	Current bool
}

// LongestName is what fits a scoreboard's row.
const LongestName = 18

// CheckName says why a player cannot have a name.
func CheckName(name string) error {
	switch {
	case strings.Contains(name, "#"):
		return errors.New("a name cannot hold #, which begins the tag")
	case utf8.RuneCountInString(name) > LongestName:
		return fmt.Errorf("a name has at most %d characters", LongestName)
	}
	return game.CheckName(name)
}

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
	// Run leads to its recording. An entry from format 1 has none.
	Run view.RunID `json:"run,omitzero"`
}

// EntryOf returns the line that a run earns.
func EntryOf(id string, r view.Record) Entry {
	return Entry{Player: Player{ID: id}, Ending: r.Ending, Score: r.Score, Floor: r.Floor, Turns: r.Turns, Kit: r.Kit, When: r.When, Run: r.Run}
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

func (t tables) all() [][]Entry {
	return slices.AppendSeq(slices.Collect(maps.Values(t.Days)), maps.Values(t.Times))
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
	return table[:min(len(table), KeptEntries)]
}

// Rank returns a player's place in a table, from 1, or 0 if they have none.
func Rank(table []Entry, id string) int {
	return 1 + slices.IndexFunc(table, func(e Entry) bool { return e.ID == id })
}
