package example

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// judge compares what an example expects with what happened.
type judge struct {
	*trial
	before, after *view.Battle
	expectations  int
	misses        []string
}

func (j *judge) miss(format string, args ...any) {
	j.expectations++
	j.misses = append(j.misses, fmt.Sprintf(format, args...))
}

func expect[T comparable](j *judge, what string, want *T, got T) {
	switch {
	case want == nil:
	case *want == got:
		j.expectations++
	default:
		j.miss("expected %s = %v, found %v", what, *want, got)
	}
}

func (j *judge) all() {
	j.fate("diver", diver, j.Diver)
	for i, f := range []*def.Fate{j.A, j.B, j.C, j.D} {
		j.fate(enemies[i:i+1], rune(enemies[i]), f)
	}
	for i, f := range []*def.Fate{j.T1, j.T2, j.T3} {
		j.fate("t"+towers[i:i+1], rune(towers[i]), f)
	}
	j.fate("ally", ally, j.Ally)
	standing, foes := 0, 0
	for _, u := range j.after.Units {
		if u.Role == view.RoleTower {
			standing++
		} else if u.Side == view.SideEnemy {
			foes++
		}
	}
	expect(j, "towers", j.Towers, standing)
	expect(j, "allies", j.Allies, len(j.after.Units)-1-standing-foes)
	expect(j, "foes", j.Foes, foes)
	expect(j, "ore", j.Ore, len(cmp.Or(j.after.Lode, new(view.Lode)).Ore))
	expect(j, "coin", j.Coin, j.after.Coin)
	expect(j, "energy", j.Energy, j.after.Energy)
	expect(j, "steps", j.Steps, j.after.Steps)
	for _, id := range slices.Sorted(maps.Keys(j.Resources)) {
		if i := slices.IndexFunc(j.after.Resources, func(r view.Resource) bool { return r.ID == id }); i >= 0 {
			expect(j, "resources."+string(id), new(j.Resources[id]), j.after.Resources[i].Amount)
		} else {
			j.miss("resources.%s: there is no such resource", id)
		}
	}
	expect(j, "hand", j.Hand, len(j.after.Hand))
	expect(j, "discards", j.Discards, len(j.after.Discard))
	expect(j, "exhausted", j.Exhausted, len(j.after.Gone))
	expect(j, "draw_pile", j.DrawPile, len(j.after.Draw))
	expect(j, "gold", j.Gold, j.battle.State().Gold)
	expect(j, "growth", j.Growth, j.battle.State().Growth.Of(def.Address(j.key)))
	if j.Terrain != nil {
		at, _ := j.board.tile(j.board.first("*a"))
		bare := &view.Terrain{Term: view.Term{Name: "bare floor"}}
		expect(j, "terrain", &j.Terrain.Name, cmp.Or(j.after.TerrainAt(at), bare).Name)
	}
}

func (j *judge) fate(name string, mark rune, f *def.Fate) {
	id, placed := j.units[mark]
	if f == nil {
		return
	}
	if !placed {
		j.miss("something is expected of %s, but the board has no %c", name, mark)
		return
	}
	nobody := &view.Unit{At: def.Pos{X: -1, Y: -1}}
	was, u := cmp.Or(j.before.Unit(id), nobody), cmp.Or(j.after.Unit(id), nobody)
	expect(j, name+".gone", f.Gone, u == nobody)
	expect(j, name+".lost", f.Lost, was.Health-u.Health)
	expect(j, name+".health", f.Health, u.Health)
	expect(j, name+".armour", f.Armour, u.Armour)
	expect(j, name+".level", f.Level, cmp.Or(u.Tower, &view.Tower{}).Level)
	// A pin ends with the round, so it is looked for in what happened too.
	pinned := slices.ContainsFunc(j.log.Events, func(e event.Event) bool { return e.Kind == event.Pinned && e.Unit == id })
	expect(j, name+".pinned", f.Pinned, u.Pinned || pinned)
	j.status(name, f, u)
	if f.At == "" {
		return
	}
	if at, err := j.board.tile(f.At); err != nil {
		j.miss("%s.at: %v", name, err)
	} else {
		expect(j, name+".at", new(tileName(at)), tileName(u.At))
	}
}

func (j *judge) status(name string, f *def.Fate, u *view.Unit) {
	if f.Has == nil {
		if f.Stacks != nil {
			j.miss("%s.stacks needs %[1]s.has, the status", name)
		}
		return
	}
	stacks := 0
	for _, s := range u.Statuses {
		if s.Name == f.Has.Name {
			stacks = s.Rank
		}
	}
	if expect(j, name+".stacks", f.Stacks, stacks); f.Stacks == nil {
		expect(j, name+".has "+string(f.Has.ID), new(true), stacks > 0)
	}
}
