package verify

import (
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/language"
)

func (k *checker) board(at key, m *def.Map) {
	l := &m.Layout
	if l.Width == 0 { // the rows could not be read, which has been told
		return
	}
	if language.LacksLodeRoom(m) {
		k.fail(at.in("lode"), "a lode needs 3 by 3 tiles that the diver can reach, with no mark on them but the start: make room, or put a $ in the rows")
	}
	at = at.in("rows")
	for gate := 1; gate <= len(l.Gates); gate++ {
		if !strings.Contains(m.Rows, strconv.Itoa(gate)) {
			k.fail(at, "gates are numbered from 1 without a gap, and there is no %d", gate)
		}
	}
	if len(l.Guardian) != len(l.Vault) {
		k.fail(at, "a guardian (G) and a vault (V) go together")
	}
	l.CutOff(func(name string, p def.Pos) {
		k.fail(at, "there is no way from the start to the %s in row %d, column %d, that crosses no hazard", name, p.Y+1, p.X+1)
	})
}

// layoutOf returns an encounter's board, or nil if that has an error of its own.
func layoutOf(e *def.Encounter) *def.Layout {
	if e == nil || e.Map == nil || e.Map.Layout.Width == 0 {
		return nil
	}
	return &e.Map.Layout
}

func (k *checker) encounter(at key, e *def.Encounter) {
	switch {
	case e.Victory == def.VictoryBoss && e.Boss() == nil:
		k.fail(at.in("victory"), "no wave has a boss to kill")
	case e.Victory == def.VictorySurvive && e.Rounds == 0:
		k.fail(at.in("victory"), `"rounds" is missing: how many to survive`)
	}
	k.only(e.Rounds > 0 && e.Victory != def.VictorySurvive, at, "rounds", `victory = "survive"`)
	for i, pool := range e.Rewards {
		if len(pool.Cards) == 0 {
			k.fail(at.in("rewards").item(i), "the pool %q has no cards to offer", pool.ID)
		}
	}
	if l := layoutOf(e); l != nil {
		k.gates(at, e, len(l.Gates))
	}
	for i, wave := range e.Waves {
		for n, enemy := range wave.Enemies {
			k.room(at.in("waves").item(i).in("enemies").item(n), enemy, e)
		}
	}
}

func (k *checker) gates(at key, e *def.Encounter, gates int) {
	if gates == 0 && len(e.Waves) > 0 {
		k.fail(at.in("map"), "the map %q has no gate (1-4) for the waves", e.Map.ID)
		return
	}
	for i, wave := range e.Waves {
		for _, gate := range wave.Gates {
			if gate < 1 || gate > gates {
				k.fail(at.in("waves").item(i).in("gates"), "the map %q has gates 1 to %d, and no gate %d", e.Map.ID, gates, gate)
			}
		}
	}
}

func (k *checker) lesson(at key, l *def.Lesson) {
	for i, design := range l.Designs {
		k.design(at.in("designs").item(i), design)
	}
	if board := layoutOf(l.Encounter); board != nil && l.Lifts && len(board.Reserve) == 0 {
		k.fail(at.in("lifts"), "the map %q has no reserve lift (R), so the stage might never end", l.Encounter.Map.ID)
	}
}

func (k *checker) enemy(at key, e *def.Enemy) {
	k.glyph(at, e.Glyph, e.Letter)
	k.sprites(at, e)
	k.side(at, e)
	k.only(e.Cycles > 0 && !e.Boss, at, "cycles", "a boss")
	k.only(e.Tramples && e.Flies, at, "tramples", "an enemy that walks")
	for i, a := range e.Auras {
		k.only(a.Cycle > 0 && !e.Boss, at.in("auras").item(i), "cycle", "a boss")
	}
	for i, m := range e.Moves {
		at := at.in("moves").item(i)
		aimed := m.Kind == def.Aimed
		if aimed && m.Range == 0 && m.Shape != def.ShapeRow && m.Shape != def.ShapeColumn && m.Shape != def.ShapeLifts {
			k.fail(at, `"range" is missing: how far the aim reaches`)
		}
		k.only(!aimed && m.Shape != def.ShapeLine, at, "shape", `kind = "aimed"`)
		k.only(m.Kind == def.Cast && m.Range > 0, at, "range", "melee and aimed moves")
		k.only(m.Kind == def.Cast && m.Damage > 0, at, "damage", "melee and aimed moves")
		k.only(m.Cycle > 0 && !e.Boss, at, "cycle", "a boss")
		k.only(m.Weight > 0 && e.Order != def.OrderWeighted, at, "weight", `order = "weighted"`)
		k.condition(at.in("if"), m.If, context{scope: def.InBattle})
	}
}

// lurkerRoom checks that a biome's sleeper, guardian and rival fit each map on which they can stand.
func (k *checker) lurkerRoom(at key, b *def.Biome) {
	var seen []*def.Layout
	for _, floor := range b.Floors {
		for _, e := range slices.Concat(floor.Fights(), floor.First) {
			l := layoutOf(e)
			if l == nil || slices.Contains(seen, l) {
				continue
			}
			seen = append(seen, l)
			if len(l.Sleepers) > 0 {
				k.room(at.in("sleeper"), b.Sleeper, e)
			}
			if len(l.Guardian) > 0 {
				k.room(at.in("guardian"), b.Guardian, e)
			}
			if len(l.Rival) > 0 {
				k.room(at.in("rival"), b.Rival, e)
			}
		}
	}
}

// room refuses an enemy that could not enter, as its fight would be won without it.
func (k *checker) room(at key, enemy *def.Enemy, e *def.Encounter) {
	if l := layoutOf(e); l != nil && enemy != nil && enemy.Size > 1 && !hasRoom(l, enemy.Size) {
		k.fail(at, "%q covers %d by %d tiles, and the map %q has no room for that", enemy.ID, enemy.Size, enemy.Size, e.Map.ID)
	}
}

// hasRoom reports whether a square fits on a map, beside the diver's start.
func hasRoom(l *def.Layout, side int) bool {
	for corner := range l.Width * l.Height {
		fits := true
		for i := 0; fits && i < side*side; i++ {
			p := def.Pos{X: int8(corner%l.Width + i%side), Y: int8(corner/l.Width + i/side)}
			fits = l.Holds(p) && p != l.Start && (l.Terrain[p.Y][p.X] == nil || !l.Terrain[p.Y][p.X].Solid)
		}
		if fits {
			return true
		}
	}
	return false
}
