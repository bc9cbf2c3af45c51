package verify

import (
	"fmt"
	"reflect"
	"slices"

	"lodefall/content/internal/format"
	"lodefall/content/spelling"
	"lodefall/game/def"
)

// Advice reports what can be played but is probably not meant: entries that no player can meet, and whatever can have no effect.
func Advice(c *def.Content, report func(Fault)) {
	k := &checker{Content: c, report: report}
	k.unreachable()
	k.unused()
	k.unusedFlags()
	each("unlock", k.Unlocks, k.unusedUnlock)
	for id, p := range c.Pools {
		for i, card := range p.Cards {
			if card.Muzzle != nil {
				k.warn(keyOf("pool", id).in("cards").item(i), "%q comes with the muzzle %q, and may do nothing without it", card.ID, card.Muzzle.ID)
			}
		}
	}
}

// way says how an entry of some kind gets into play. Sure says that nothing
// else, not even the sandbox, can use one, so that leaving it out is an error.
type way struct {
	how  string
	sure bool
}

// ways has no row for the kinds that are always in play, nor for pools: a spare
// one is a handy name for a set, and what only it holds is told one by one.
var ways = map[string]way{
	"card":      {"add it to the cards of a pool that a biome or a diver uses", false},
	"part":      {"add it to the parts of a pool that a biome or a diver uses", false},
	"gear":      {"add it to the gear of a pool that a biome or a diver uses", false},
	"relic":     {"add it to the relics of a pool that a biome or a diver uses", false},
	"valuable":  {"add it to the valuables of a pool that a biome or a diver uses", false},
	"tag":       {"give it to a part", false},
	"status":    {"apply it with an effect", false},
	"terrain":   {"put its symbol in a map, or lay it with an effect", false},
	"buff":      {"give it in an event, or add it to an encounter's conditions", false},
	"flag":      {"set it with an effect", false},
	"diver":     {"add it to campaign.divers, or name it in an encounter", false},
	"enemy":     {"put it in an encounter's waves", false},
	"map":       {"name it in an encounter", false},
	"piece":     {"add it to a map's pieces", false},
	"encounter": {"add it to a floor's encounters", false},
	"kit":       {"add it to campaign.kits, or to the kits of a diver", true},
	"level":     {"add it to campaign.levels", true},
	"lesson":    {"add it to campaign.tutorial", true},
	"event":     {"add it to a floor's events", true},
	"shop":      {"add it to a floor's shops", true},
	"floor":     {"add it to a biome's floors", true},
	"biome":     {"name it in a level", true},
	"pressure":  {"name it in a level", true},
}

// reach is a set of entries that holds all that its members name.
type reach map[*def.Entry]bool

func (r reach) add(e format.Entry) {
	if r[e.Entry] {
		return
	}
	r[e.Entry] = true
	format.References(e.Shape, e.Value, r.add)
	if field := e.Value.FieldByName("Layout"); field.IsValid() {
		layout, _ := reflect.TypeAssert[*def.Layout](field.Addr())
		terrain := format.Root().Field("terrain").Shape.Elem
		for _, row := range layout.Terrain {
			for _, t := range row {
				if t != nil {
					r.add(format.Entry{Entry: &t.Entry, Shape: terrain, Value: reflect.ValueOf(t).Elem()})
				}
			}
		}
	}
}

func (k *checker) unreachable() {
	met, named := reach{}, map[*def.Entry]bool{}
	format.References(format.Root().Field("campaign").Shape, reflect.ValueOf(k.Campaign), met.add)
	entries := slices.Collect(format.Entries(k.Content))
	for _, e := range entries {
		if _, ok := ways[e.Shape.Kind]; !ok && e.Shape.Kind != "pool" {
			met.add(e)
		}
		format.References(e.Shape, e.Value, func(other format.Entry) { named[other.Entry] = true })
	}
	// What nothing names is told first, as mending it brings in all that it names.
	for _, first := range []bool{true, false} {
		for _, e := range slices.Backward(entries) {
			if w, ok := ways[e.Shape.Kind]; ok && !met[e.Entry] && named[e.Entry] != first {
				k.report(Fault{Key: e.Key(), Message: "no player can meet this: " + w.how + k.suggestChange(e.Shape.Kind, e.ID), Warning: !w.sure})
				met.add(e)
			}
		}
	}
}

// suggestChange ends a message about an entry that does nothing with the id that it may be a misspelling of.
func (k *checker) suggestChange(kind string, id def.ID) string {
	k.near.Content = k.Content
	if nearest, near := spelling.Nearest(string(id), k.near.Others(kind, id)); near {
		return fmt.Sprintf("; or did you mean to change %q?", nearest)
	}
	return ""
}
