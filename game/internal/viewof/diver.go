package viewof

import (
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// Diver returns a diver as it is chosen, without its kits.
func Diver(d *def.Diver) view.Diver {
	v := view.Diver{ID: d.ID, Name: d.Name, Text: d.Text, Rule: d.Rule, Passive: effect.DiverText(&d.Passive, 1), Health: d.Health, Look: DiverLook(d)}
	for _, r := range d.Resources {
		if r.Text != "" || !r.Default {
			v.Resources = append(v.Resources, view.Term{Name: r.Name, Text: r.Text})
		}
	}
	return v
}

// Kit returns what a run can start with.
func Kit(c *def.Content, k *def.Kit) view.Kit {
	v := view.Kit{ID: k.ID, Name: k.Name, Text: k.Text, Deck: Cards(k.Deck)}
	for _, parts := range k.Designs {
		v.Designs = append(v.Designs, Design(c, tower.PartsOf(parts), new(def.Stats)))
	}
	return v
}
