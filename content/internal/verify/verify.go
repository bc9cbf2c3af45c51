// Package verify checks content as a whole, so that what passes can neither
// stop the game nor break its rules.
//
// It also runs on content that failed to decode, so that all errors are told at
// once: any single reference may be nil, though no list holds one.
package verify

import (
	"fmt"
	"strconv"

	"lodefall/content/internal/format"
	"lodefall/game/def"
)

// Fault is one thing wrong. Key is dotted, and counts the items of a list from 1.
type Fault struct {
	Key, Message string
	Warning      bool
}

type checker struct {
	*def.Content
	report           func(Fault)
	faults, warnings int
	near             format.Candidates
	// bearers holds the units on which each status can be put.
	bearers map[*def.Status]def.Units
}

// Content reports all that would make the content unfit to play.
func Content(c *def.Content, report func(Fault)) {
	k := &checker{Content: c, report: report}
	k.entries()
	k.tuning()
	k.campaign()
	k.boons()
	k.pressures()
	k.symbols()
	k.allies()
	k.bench()
	each("terrain", c.Terrains, k.terrain)
	each("map", c.Maps, k.board)
	each("card", c.Cards, k.card)
	each("part", c.Parts, k.part)
	each("relic", c.Relics, func(at key, r *def.Relic) { k.glyph(at, r.Glyph, r.Letter) })
	each("kit", c.Kits, k.kit)
	each("unlock", c.Unlocks, k.unlock)
	each("line", c.Lines, k.line)
	each("enemy", c.Enemies, k.enemy)
	each("encounter", c.Encounters, k.encounter)
	each("biome", c.Biomes, k.lurkerRoom)
	each("diver", c.Divers, k.resources)
	each("diver", c.Divers, k.diverLook)
	each("lesson", c.Lessons, k.lesson)
	each("event", c.Events, k.event)
	each("pool", c.Pools, k.pool)
	each("floor", c.Floors, k.floor)
	each("biome", c.Biomes, k.biome)
	each("achievement", c.Achievements, k.achievement)
	each("gear", c.Gear, func(at key, g *def.Gear) { k.prices(at.in("blueprints"), g.Blueprints) })
	each("skill", c.Skills, func(at key, s *def.Skill) { k.prices(at.in("prices"), s.Prices) })
	sites := sitesOf(c)
	k.scripts(sites)
	k.findBearers(sites)
	k.earnings(sites)
	k.hookLoops(sites)
}

// Tuning reports the errors that a change of tuning alone can cause.
func Tuning(c *def.Content, report func(Fault)) { (&checker{Content: c, report: report}).tuning() }

func each[T any](kind string, table def.Table[T], check func(key, *T)) {
	for id, entry := range table {
		check(keyOf(kind, id), entry)
	}
}

// key is a dotted key.
type key string

func keyOf(kind string, id def.ID) key { return key(kind + "." + string(id)) }

func (k key) in(field string) key { return k + "." + key(field) }

// item returns the key of the item that Go counts as i.
func (k key) item(i int) key { return k.in(strconv.Itoa(i + 1)) }

func (k *checker) fail(at key, format string, args ...any) {
	k.faults++
	k.report(Fault{Key: string(at), Message: fmt.Sprintf(format, args...)})
}

func (k *checker) warn(at key, format string, args ...any) {
	k.warnings++
	k.report(Fault{Key: string(at), Message: fmt.Sprintf(format, args...), Warning: true})
}

// only refuses a field that is set where it would mean nothing.
func (k *checker) only(wrong bool, at key, field, where string) {
	if wrong {
		k.fail(at.in(field), "%q is only for %s", field, where)
	}
}
