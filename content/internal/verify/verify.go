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
	each(k, "terrain", c.Terrains, (*checker).terrain)
	each(k, "map", c.Maps, (*checker).board)
	each(k, "card", c.Cards, (*checker).card)
	each(k, "part", c.Parts, (*checker).part)
	each(k, "kit", c.Kits, (*checker).kit)
	each(k, "enemy", c.Enemies, (*checker).enemy)
	each(k, "encounter", c.Encounters, (*checker).encounter)
	each(k, "encounter", c.Encounters, (*checker).waveRoom)
	each(k, "biome", c.Biomes, (*checker).lurkerRoom)
	each(k, "diver", c.Divers, (*checker).resources)
	each(k, "lesson", c.Lessons, (*checker).lesson)
	each(k, "event", c.Events, (*checker).event)
	each(k, "pool", c.Pools, (*checker).pool)
	each(k, "floor", c.Floors, (*checker).floor)
	each(k, "biome", c.Biomes, (*checker).biome)
	each(k, "achievement", c.Achievements, (*checker).achievement)
	each(k, "gear", c.Gear, func(k *checker, at key, g *def.Gear) { k.prices(at.in("blueprints"), g.Blueprints) })
	each(k, "skill", c.Skills, func(k *checker, at key, s *def.Skill) { k.prices(at.in("prices"), s.Prices) })
	sites := sitesOf(c)
	k.scripts(sites)
	k.findBearers(sites)
	k.earnings(sites)
	k.hookLoops(sites)
}

// Tuning reports the errors that a change of tuning alone can cause.
func Tuning(c *def.Content, report func(Fault)) { (&checker{Content: c, report: report}).tuning() }

func each[T any](k *checker, kind string, table def.Table[T], check func(*checker, key, *T)) {
	for id, entry := range table {
		check(k, keyOf(kind, id), entry)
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
