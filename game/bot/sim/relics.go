package sim

import (
	"cmp"

	"lodefall/game/bot"
	"lodefall/game/lists"
)

// Right is when a relic is the right one to take.
//
// enum
type Right uint8

// When a relic can be right.
const (
	Sometimes Right = iota
	Always          // in any deal, it is shown to beat nine in ten of the others at their best
	Never           // at its best it is shown to do harm, or to lose to three in four of the others in any deal
)

// RelicsRight names the relics that are always right, or never.
func (t *Trials) RelicsRight(right Right) (names []string) {
	for _, s := range t.Relics {
		if s.Right == right {
			names = append(names, s.Name)
		}
	}
	return names
}

// judgeRelics adds to what each relic saved in the trials what the bots expect of it between battles.
func (d *dealer) judgeRelics(anywhere, inBuild costs) (all []Saving) {
	appraiser := cmp.Or(d.Weights, bot.Shipped()).KitAppraiser(d.Content, d.kit)
	for _, r := range d.relics {
		s := Saving{r.ID, r.Name, r.Rarity, anywhere.saved(factor{&r.Entry, false}, nil), inBuild.saved(factor{&r.Entry, true}, nil), Sometimes}
		if s.Anywhere == nil {
			continue
		}
		outside := appraiser.Outside(r)
		for _, e := range []*Estimate{s.Anywhere, s.InBuild} {
			if e != nil {
				*e = Estimate{e.Value + outside, e.Low + outside, e.High + outside}
			}
		}
		all = append(all, s)
	}
	for i, s := range all {
		best := max(s.Anywhere.High, cmp.Or(s.InBuild, s.Anywhere).High)
		beaten := lists.Count(all, func(o Saving) bool {
			return max(o.Anywhere.Value, cmp.Or(o.InBuild, o.Anywhere).Value) < s.Anywhere.Low
		})
		switch others := max(len(all)-1, 1); {
		case 10*beaten >= 9*others:
			all[i].Right = Always
		case best < 0 || 4*lists.Count(all, func(o Saving) bool { return o.Anywhere.Value > best }) >= 3*others:
			all[i].Right = Never
		}
	}
	return all
}
