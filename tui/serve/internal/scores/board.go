package scores

import (
	"log/slog"
	"slices"
	"sync"
	"time"

	"lodefall/game/def"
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

// Board is the scoreboard. It is safe for concurrent use. What it cannot write it keeps, and tries again.
type Board struct {
	config Config

	// writing is held through a change and its write, and mu only to swap
	// the state, so that nobody who reads waits for the disk.
	writing sync.Mutex
	// retry is set while there is something unwritten.
	retry *time.Timer
	mu    sync.Mutex
	state state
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

func (b *Board) current() state {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

// Rules are a set that has tables of its own.
type Rules struct {
	ID      string
	Mods    []string
	Current bool
}

// Rules returns the present ones, and then the others, the last used first.
func (b *Board) Rules() (all []Rules) {
	for i, t := range b.current().Tables {
		all = append(all, Rules{t.Rules, t.Mods, i == 0})
	}
	return all
}

// Day returns the table of a day, written as 2006-01-02, the best first.
func (b *Board) Day(rules, date string) []Entry {
	s := b.current()
	return s.named(s.under(rules).Days[date])
}

// Times returns a level's best times, the fastest first.
func (b *Board) Times(rules string, level def.ID) []Entry {
	s := b.current()
	return s.named(s.under(rules).Times[level])
}

// Name returns a player's, or "" if they have none.
func (b *Board) Name(id string) string { return b.current().Names[id] }

// Add enters a daily dive, unless the player has one for that day, or a clear,
// unless they have a faster one, in the tables of the rules that it was played under.
func (b *Board) Add(id string, r view.Record) {
	e := Entry{Player: Player{ID: id}, Ending: r.Ending, Score: r.Score, Floor: r.Floor, Turns: r.Turns, Kit: r.Kit, When: r.When}
	b.change(func(s *state) bool {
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
}

// Rename gives a player a name, or takes it away.
func (b *Board) Rename(p Player) {
	b.change(func(s *state) bool {
		old := s.Names[p.ID]
		s.Names = clone(s.Names)
		if s.Names[p.ID] = p.Name; p.Name == "" {
			delete(s.Names, p.ID)
		}
		return p.Name != old
	})
}

func (b *Board) change(edit func(*state) (changed bool)) {
	b.writing.Lock()
	defer b.writing.Unlock()
	s := b.state
	if !edit(&s) {
		return
	}
	b.mu.Lock()
	b.state = s
	b.mu.Unlock()
	b.save()
}

const retryAfter = 5 * time.Second

// save is called with writing held. It logs the first of a row of failures, and the write that ends them.
func (b *Board) save() {
	switch err := b.write(); {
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

func (b *Board) saveAgain() {
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.retry != nil {
		b.save()
	}
}

// Close makes a last try at writing what is unwritten.
func (b *Board) Close() {
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.retry != nil {
		b.save()
	}
	if b.retry != nil {
		b.config.Log.Error("scores lost", "error", "what was scored since the scoreboard was last saved is only in this log")
		b.retry.Stop()
		b.retry = nil
	}
}
