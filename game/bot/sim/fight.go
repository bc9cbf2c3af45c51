package sim

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// fight is one floor with a board.
type fight struct {
	name             string
	floor            int
	lost, turns, ore int
	boss, won        bool
	// awake is the most enemies that were awake at once, and mopping the turns at the end that began with at most one left.
	awake, mopping int
	met            []sighting
}

type sighting struct {
	unit event.UnitID
	kind *def.Enemy
}

// enter begins the notes on a battle.
func (p *player) enter() {
	v := p.game.View()
	boss := v.Run.Track[v.Run.Floor-1].Type == def.FloorBoss
	p.notes.fights = append(p.notes.fights, fight{name: v.Battle.Name, floor: v.Run.Floor, boss: boss})
	p.game.Glance(&p.glance)
	p.notes.fights[len(p.notes.fights)-1].look(&p.glance)
}

// follow notes what a command did to the battle.
func (p *player) follow() {
	f, at := &p.notes.fights[len(p.notes.fights)-1], &p.glance
	health, turn := at.Units[0].Health, at.Turn
	p.game.Glance(at)
	f.lost, f.ore = f.lost+max(health-max(at.Units[0].Health, 0), 0), max(f.ore, at.Lode.Drilled)
	left := f.look(at)
	if f.won {
		return
	}
	switch f.won, f.turns = at.Won, turn; {
	case left > 1 || at.WavesLeft > 0 || f.boss:
		f.mopping = 0
	case at.Turn > turn && !f.won:
		f.mopping++
	}
}

// look notes the enemies that are awake, and counts them.
func (f *fight) look(at *view.Glance) (awake int) {
	for i := range at.Units {
		if u := &at.Units[i]; u.Side == view.SideEnemy && !u.Asleep {
			if awake++; !slices.Contains(f.met, sighting{u.ID, u.Def}) {
				f.met = append(f.met, sighting{u.ID, u.Def})
			}
		}
	}
	f.awake = max(f.awake, awake)
	return awake
}

// Kind is how often one kind of enemy was met awake.
type Kind struct {
	ID    def.ID   `json:"id"`
	Name  string   `json:"name"`
	Met   int      `json:"met"`
	Share Estimate `json:"share"`
}

// kindsOf sums up the enemies that were met, the commonest first.
func kindsOf(dives []*dive) []Kind {
	met, all := map[*def.Enemy]int{}, 0
	for _, d := range dives {
		for _, f := range d.fights {
			for _, s := range f.met {
				met[s.kind]++
			}
			all += len(f.met)
		}
	}
	kinds := make([]Kind, 0, len(met))
	for enemy, n := range met {
		kinds = append(kinds, Kind{enemy.ID, enemy.Name, n, count{n, all}.share()})
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return cmp.Or(b.Met-a.Met, cmp.Compare(a.ID, b.ID)) })
	return kinds
}
