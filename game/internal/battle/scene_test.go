package battle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
)

// scene is a battle drawn as a map. Besides a map's own marks, S, B, A, M and
// K are a Shard, a Block, a Prism, a Mortar and the boss, and T and F a Lance and a Frost.
type scene struct {
	*Battle
	t      *testing.T
	setup  Setup
	events []event.Event
}

// staging is what a test sets before its battle starts.
type staging struct {
	rows, toml string
	deck       []def.ID
	adjust     func(*Setup, *Start)
}

func draw(t *testing.T, rows string, deck ...def.ID) *scene {
	t.Helper()
	return stage(t, staging{rows: rows, deck: deck})
}

func stage(t *testing.T, s staging) *scene {
	t.Helper()
	c := contenttest.Rules(t, s.toml)
	var placed []Placed
	rows := strings.Split(s.rows, "/")
	for y := range rows {
		row := []byte(rows[y])
		for x, mark := range row {
			at := pos(x, y)
			if i := strings.IndexByte("SBAMK", mark); i >= 0 {
				placed, row[x] = append(placed, Placed{At: at, Enemy: c.Enemies[[]def.ID{"shard", "block", "prism", "mortar", "monolith"}[i]]}), '.'
			} else if i := strings.IndexByte("TF", mark); i >= 0 {
				placed, row[x] = append(placed, Placed{At: at, Design: i}), '.'
			}
		}
		rows[y] = string(row)
	}
	layout, err := def.ReadLayout(strings.Join(rows, "\n"), c.Terrains)
	if err != nil {
		t.Fatal(err)
	}
	setup := Setup{Content: c, Encounter: &def.Encounter{Map: &def.Map{Layout: layout}}, Portal: true, Reserve: true, Lifts: true}
	for _, parts := range c.Kits["surveyor"].Designs {
		setup.Designs = append(setup.Designs, tower.PartsOf(parts))
	}
	start := Start{Health: 40, MaxHealth: 40, Sleeper: c.Enemies["block"], Guardian: c.Enemies["shard"], Rival: c.Enemies["raider"]}
	for _, id := range s.deck {
		start.Deck = append(start.Deck, c.Cards[id])
	}
	if s.adjust != nil {
		s.adjust(&setup, &start)
	}
	b, err := New(setup, start, placed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &scene{Battle: b, t: t, setup: setup}
}

func pos(x, y int) def.Pos { return def.Pos{X: int8(x), Y: int8(y)} }

func (s *scene) must(c command.Command) *scene {
	s.t.Helper()
	var log event.Log
	if err := s.Apply(c, &log); err != nil {
		s.t.Fatalf("%s: %v", c.Do, err)
	}
	s.events = log.Events
	return s
}

func (s *scene) run(dos ...command.Do) *scene {
	s.t.Helper()
	for _, do := range dos {
		s.must(command.Command{Do: do})
	}
	return s
}

func (s *scene) end(turns int) *scene {
	s.t.Helper()
	return s.run(slices.Repeat([]command.Do{command.EndTurn}, turns)...)
}

func (s *scene) walkTo(dirs ...def.Dir) *scene {
	s.t.Helper()
	for _, d := range dirs {
		s.must(command.Command{Do: command.Step, Dir: d})
	}
	return s
}

// cast plays a card at a tile of the top row.
func (s *scene) cast(id def.ID, x int) *scene {
	s.t.Helper()
	i := slices.IndexFunc(s.f.Hand, func(c *def.Card) bool { return c.ID == id })
	return s.must(command.Command{Do: command.Play, Index: i, At: pos(x, 0)})
}

func (s *scene) refuses(c command.Command, want command.Reason) {
	s.t.Helper()
	var got command.Refusal
	if err := s.Apply(c, nil); !errors.As(err, &got) || got.Reason != want {
		s.t.Errorf("%s gave %v, want a refusal of kind %s", c.Do, err, want)
	}
}

// at returns the unit that must stand on a tile of the top row.
func (s *scene) at(x int) *state.Unit {
	s.t.Helper()
	u := s.f.UnitAt(pos(x, 0))
	if u == nil {
		s.t.Fatalf("nobody stands at %d,0: %+v", x, s.f.Units)
	}
	return u
}

func (s *scene) saw(kind event.Kind) bool {
	return slices.ContainsFunc(s.events, func(e event.Event) bool { return e.Kind == kind })
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// has returns how much the diver holds of what pays for something.
func (s *scene) has(p def.Payment) int { return s.f.Purse(p).Amount }

func (s *scene) clone() *Battle {
	b := new(Battle)
	b.CopyFrom(s.Battle)
	return b
}
