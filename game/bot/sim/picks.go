package sim

import (
	"cmp"
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// ware is the sort of thing that can be picked.
type ware uint8

const (
	card ware = iota
	part
	boon
	relic
)

// offer is one chance to take something.
type offer struct {
	ware  ware
	entry *def.Entry
	taken bool
}

// picks notes what a run was offered, and what it took. A card is offered as a
// reward. A part is offered at the first Assembly after it was gained, and taken if it leaves in a complete design.
type picks struct{ offers []offer }

// note is told of each command before it is played.
func (p *picks) note(g *game.Game, cmd command.Command) {
	chosen := func(i int) bool { return cmd.Do == command.Choose && cmd.Index == i }
	switch screen := g.Screen(); {
	case screen == view.ScreenReward:
		for i, c := range g.View().Reward.Cards {
			p.offers = append(p.offers, offer{card, &g.Content().Cards[c.ID].Entry, chosen(i)})
		}
	case screen == view.ScreenBoon:
		for i, b := range g.View().Boon.Boons {
			p.offers = append(p.offers, offer{boon, &b.Def.Entry, chosen(i)})
		}
	case screen == view.ScreenRelic:
		for i, r := range g.View().Relic.Relics {
			p.offers = append(p.offers, offer{relic, &r.Def.Entry, chosen(i)})
		}
	case cmd.Do == command.Ready:
		p.noteParts(g.View().Run)
	}
}

func (p *picks) noteParts(run *view.Run) {
	add := func(held *view.Part, used bool) {
		if held != nil && held.New {
			p.offers = append(p.offers, offer{part, &held.Def.Entry, used})
		}
	}
	for _, design := range run.Designs {
		for _, held := range design.Parts {
			add(held, design.Complete)
		}
	}
	for _, held := range run.Inventory {
		add(held, false)
	}
	for i := range run.Repository {
		add(&run.Repository[i], false)
	}
}

// Pick is how one card, part, boon or relic fared.
type Pick struct {
	ID      def.ID `json:"id"`
	Name    string `json:"name"`
	Offered int    `json:"offered"`
	// Rate is the share of offers that were taken.
	Rate Estimate `json:"rate"`
	// Effect is the clear rate of runs that took it when it was first offered, less that
	// of runs that did not. It is nil until there are some of each.
	Effect *Estimate `json:"effect,omitempty"`
}

// picksOf sums up the offers of one sort, in order of id.
func picksOf(sort ware, dives []*dive) []Pick {
	type tally struct{ offers, with, without count }
	tallies := map[*def.Entry]*tally{}
	for _, d := range dives {
		for i, o := range d.offers {
			if o.ware != sort {
				continue
			}
			if tallies[o.entry] == nil {
				tallies[o.entry] = new(tally)
			}
			t := tallies[o.entry]
			switch t.offers.add(o.taken); {
			case slices.ContainsFunc(d.offers[:i], func(before offer) bool { return before.entry == o.entry }):
			case o.taken:
				t.with.add(d.cleared())
			default:
				t.without.add(d.cleared())
			}
		}
	}
	all := make([]Pick, 0, len(tallies))
	for entry, t := range tallies {
		pick := Pick{ID: entry.ID, Name: entry.Name, Offered: t.offers.of, Rate: t.offers.share()}
		if t.with.of > 0 && t.without.of > 0 {
			pick.Effect = new(t.with.share().less(t.without.share()))
		}
		all = append(all, pick)
	}
	slices.SortFunc(all, func(a, b Pick) int { return cmp.Compare(a.ID, b.ID) })
	return all
}
