package devtools

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// maxDesigns is how many towers a diver can bring.
const maxDesigns = len(view.Run{}.Designs)

// repaired returns a trial with what the content lacks replaced by its first, or left out.
func repaired(c *def.Content, t game.Trial) game.Trial {
	if c.Levels[t.Level] == nil {
		t.Level = c.Campaign.Levels[0].ID
	}
	if c.Encounters[t.Encounter] == nil {
		t.Encounter = allEncounters(c)[0].encounter.ID
	}
	if c.Kits[t.Kit] == nil {
		t = withKit(t, c.Campaign.Kits[0])
	}
	t.Deck = slices.DeleteFunc(slices.Clone(t.Deck), func(card snapshot.Card) bool { return c.Cards[idOf(card)] == nil })
	t.Designs = slices.DeleteFunc(slices.Clone(t.Designs), func(design []def.ID) bool {
		for slot, id := range design {
			if part := c.Parts[id]; part == nil || int(part.Slot) != slot {
				return true
			}
		}
		return false
	})
	if len(t.Designs) == 0 {
		t.Designs = withKit(t, c.Kits[t.Kit]).Designs
	}
	return t
}

// withKit returns a trial with a kit's deck and towers.
func withKit(t game.Trial, kit *def.Kit) game.Trial {
	t.Kit, t.Deck, t.Designs = kit.ID, snapshot.Cards(kit.Deck), nil
	for _, parts := range kit.Designs {
		design := make([]def.ID, def.SlotCount)
		for _, part := range parts {
			design[part.Slot] = part.ID
		}
		t.Designs = append(t.Designs, design)
	}
	return t
}

// withPart returns a trial with a part in one of its designs. A design that is
// not there yet begins as the first.
func withPart(t game.Trial, design int, part *def.Part) game.Trial {
	if t.Designs = slices.Clone(t.Designs); design == len(t.Designs) {
		t.Designs = append(t.Designs, t.Designs[0])
	}
	t.Designs[design] = slices.Clone(t.Designs[design])
	t.Designs[design][part.Slot] = part.ID
	return t
}

// without returns a trial with one copy of a card fewer.
func without(t game.Trial, card snapshot.Card) game.Trial {
	if i := slices.Index(t.Deck, card); i >= 0 {
		t.Deck = slices.Delete(slices.Clone(t.Deck), i, i+1)
	}
	return t
}

func idOf(card snapshot.Card) def.ID { return def.ID(strings.TrimSuffix(string(card), "+")) }

// placedEncounter is an encounter, and where the campaign first has it, if it does.
type placedEncounter struct {
	encounter *def.Encounter
	level     *def.Level
	floor     int
}

// allEncounters returns every encounter, in the order of the campaign and then of id.
func allEncounters(c *def.Content) []placedEncounter {
	var all []placedEncounter
	listed := map[*def.Encounter]bool{}
	add := func(v placedEncounter) {
		if !listed[v.encounter] {
			all, listed[v.encounter] = append(all, v), true
		}
	}
	for _, level := range c.Campaign.Order() {
		for i, floor := range level.Biome.Floors {
			for _, encounter := range floor.Fights() {
				add(placedEncounter{encounter, level, i + 1})
			}
		}
	}
	for _, encounter := range c.Encounters.Sorted() {
		add(placedEncounter{encounter: encounter})
	}
	return all
}

// withEncounter returns a trial of an encounter, in its own biome.
func withEncounter(c *def.Content, t game.Trial, v placedEncounter) game.Trial {
	if t.Encounter = v.encounter.ID; v.level != nil && v.level.Biome != c.Levels[t.Level].Biome {
		t.Level = v.level.ID
	}
	return t
}

// firstTurn returns the first turn of a trial, from the real rules.
func firstTurn(c *def.Content, t game.Trial) (view.View, error) {
	g, err := game.Sandbox(game.Setup{Content: c, Player: game.NewPlayer(), Headless: true}, t)
	if err != nil {
		return view.View{}, err
	}
	return g.View(), nil
}

// byName returns the entries of a table in order of name.
func byName[T any](table def.Table[T], name func(*T) string) []*T {
	return slices.SortedStableFunc(slices.Values(table.Sorted()), func(a, b *T) int { return cmp.Compare(name(a), name(b)) })
}
