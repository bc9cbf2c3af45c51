package game_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// TestRandomPlayMeetsEveryEntry steers random play toward whatever it has not
// met, until it has played every card, built with every part, and seen all the rest.
func TestRandomPlayMeetsEveryEntry(t *testing.T) {
	if testing.Short() {
		t.Skip("a tour of all the content")
	}
	t.Parallel()
	c := shipped(t)
	tour, floors := newTour(c), openings(c)
	const mostRounds = 600
	for n := 0; len(tour.unmet) > 0; n++ {
		if n == mostRounds {
			t.Fatalf("never met: %v", slices.Sorted(maps.Keys(tour.unmet)))
		}
		if len(unmet(tour, "card", c.Cards.Sorted()))+len(unmet(tour, "part", c.Parts.Sorted()))+len(unmet(tour, "encounter", c.Encounters.Sorted())) > 0 {
			w := newWanderer(t, c, n)
			tour.sandbox(w, prefer(tour, w, "encounter", c.Encounters.Sorted()))
		}
		tour.dive(newWanderer(t, c, n), floors)
	}
}

// tour holds what has not been met, as "kind name".
type tour struct{ unmet map[string]bool }

type entry interface{ Head() *def.Entry }

func expect[T entry](t *tour, kind string, entries []T) {
	for _, e := range entries {
		t.unmet[kind+" "+e.Head().Name] = true
	}
}

func unmet[T entry](t *tour, kind string, entries []T) []T {
	return slices.DeleteFunc(slices.Clone(entries), func(e T) bool { return !t.unmet[kind+" "+e.Head().Name] })
}

// prefer picks an entry that has not been met, while there is one.
func prefer[T entry](t *tour, w *wanderer, kind string, entries []T) T {
	if left := unmet(t, kind, entries); len(left) > 0 {
		entries = left
	}
	return oneOf(w.dice, entries)
}

func newTour(c *def.Content) *tour {
	t := &tour{map[string]bool{}}
	expect(t, "card", c.Cards.Sorted())
	expect(t, "part", c.Parts.Sorted())
	expect(t, "enemy", c.Enemies.Sorted())
	expect(t, "status", c.Statuses.Sorted())
	expect(t, "terrain", c.Terrains.Sorted())
	expect(t, "encounter", c.Encounters.Sorted())
	expect(t, "event", c.Events.Sorted())
	expect(t, "shop", c.Shops.Sorted())
	expect(t, "buff", c.Buffs.Sorted())
	expect(t, "find", c.Gear.Sorted())
	expect(t, "find", c.Valuables.Sorted())
	expect(t, "boon", c.Boons.Sorted())
	expect(t, "skill", c.Skills.Sorted())
	expect(t, "level", c.Levels.Sorted())
	return t
}

func (t *tour) sandbox(w *wanderer, encounter *def.Encounter) {
	c := w.setup.Content
	trial := game.Trial{Encounter: encounter.ID, Seed: game.SeedFrom(w.dice.Uint64())}
	trial.Kit = oneOf(w.dice, c.Kits.Sorted()).ID // some cards are paid in what only one diver has
	for range 7 {
		trial.Deck = append(trial.Deck, snapshot.Card(prefer(t, w, "card", c.Cards.Sorted()).ID)+oneOf(w.dice, []snapshot.Card{"", "+"}))
	}
	for range 4 {
		var design []def.ID
		for slot := range def.Slot(def.SlotCount) {
			design = append(design, prefer(t, w, "part", slices.DeleteFunc(c.Parts.Sorted(), func(p *def.Part) bool { return p.Slot != slot })).ID)
		}
		trial.Designs = append(trial.Designs, design)
	}
	g, err := game.Sandbox(w.setup, trial)
	w.table = sit(w.t, g, err)
	t.follow(w, 60)
}

// dive starts on a floor whose paths lead to what is unmet, carrying more that is.
func (t *tour) dive(w *wanderer, all []opening) {
	c, commands := w.setup.Content, 20
	promising := slices.DeleteFunc(slices.Clone(all), func(at opening) bool {
		floor := at.level.Biome.Floors[at.floor-1]
		return !t.unmet["level "+at.level.Name] && len(unmet(t, "event", slices.Concat(floor.Events, floor.Rests)))+len(unmet(t, "shop", floor.Shops)) == 0
	})
	if len(promising) == 0 {
		promising, commands = all, 200
	}
	at := oneOf(w.dice, promising)
	floors := slices.Clone(at.level.Biome.Floors)
	for i, floor := range floors {
		narrow := *floor
		switch floors[i] = &narrow; floor.Type {
		case def.FloorEvent:
			event := *prefer(t, w, "event", slices.Concat(floor.Events, floor.Rests))
			event.After = nil
			narrow.Events = slices.Repeat([]*def.Event{&event}, 3)
		case def.FloorShop:
			narrow.Shops = slices.Repeat([]*def.Shop{prefer(t, w, "shop", floor.Shops)}, 3)
		default:
			narrow.Elites, narrow.Prize = nil, 0 // a marked path has no rival
			narrow.Encounters = slices.Repeat([]*def.Encounter{prefer(t, w, "encounter", floor.Fights())}, 3)
		}
	}
	w.descents = 2
	level := withTrack(at.level, floors)
	level.Biome.Pools = nil
	for _, pool := range at.level.Biome.Pools {
		narrow := *pool
		narrow.Valuables = unmet(t, "find", pool.Valuables)
		level.Biome.Pools = append(level.Biome.Pools, &narrow)
	}
	w.start(opening{level, at.floor})
	w.console("buff "+string(prefer(t, w, "buff", c.Buffs.Sorted()).ID), "gear "+string(prefer(t, w, "find", c.Gear.Sorted()).ID))
	t.follow(w, commands)
}

func (t *tour) follow(w *wanderer, commands int) {
	v := w.View()
	for t.note(v, w.events); w.commands < commands && v.Result == nil; w.commands++ {
		w.last = w.pick(w.Legal())
		if w.last.Do == command.Build {
			for _, part := range v.Battle.Designs[w.last.Index].Parts {
				t.met("part", part.Name)
			}
		}
		events := w.follow(w.Game, w.last)
		if v.Screen != view.ScreenBattle || w.Screen() != v.Screen || w.last.Do == command.EndTurn {
			v = w.View()
		}
		t.note(v, events)
	}
	what, stack := w.Fault()
	w.require(what == "", "an internal error: %s\n%s", what, stack)
}

func (t *tour) met(kind, name string) { delete(t.unmet, kind+" "+name) }

func (t *tour) terms(kind string, terms []view.Term) {
	for _, term := range terms {
		t.met(kind, term.Name)
	}
}

func (t *tour) note(v view.View, events []event.Event) {
	for _, e := range events {
		switch e.Kind {
		case event.Played:
			t.met("card", strings.TrimSuffix(e.Name, "+"))
		case event.StatusChanged:
			t.met("status", e.Text)
		case event.Dropped:
			t.met("find", e.Name)
		default:
		}
	}
	t.met("level", v.Run.Level)
	t.terms("boon", v.Run.Boons)
	t.terms("buff", v.Run.Buffs)
	t.terms("skill", v.Run.Skills)
	for _, find := range v.Run.Finds {
		t.met("find", find.Name)
	}
	switch {
	case v.Battle != nil:
		t.noteBoard(v.Battle)
	case v.Event != nil:
		t.met("event", v.Event.Name)
	case v.Shop != nil:
		t.met("shop", v.Shop.Name)
	}
}

func (t *tour) noteBoard(b *view.Battle) {
	t.met("encounter", b.Name)
	for _, terrain := range b.Terrain {
		t.met("terrain", terrain.Name)
	}
	for _, u := range b.Units {
		if t.terms("status", u.Statuses); u.Side == view.SideEnemy || u.Role == view.RoleAlly {
			t.met("enemy", u.Name)
		}
	}
	for _, card := range b.Hand {
		if card.Def.Unplayable {
			t.met("card", card.Name)
		}
	}
}
