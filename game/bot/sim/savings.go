package sim

import (
	"cmp"
	"math"
	"slices"

	"lodefall/game/bot"
	"lodefall/game/def"
)

// Trials is what [RunTrials] found.
type Trials struct {
	Bot     bot.Kind `json:"bot"`
	Seed    string   `json:"seed"`
	Level   def.ID   `json:"level"`
	Floor   int      `json:"floor"`
	Mods    []string `json:"mods,omitempty"`
	Battles int      `json:"battles"`

	HealthLost Estimate `json:"health_lost"`
	DeathRate  Estimate `json:"death_rate"`
	// Cards are measured against taking none, and Parts against the average part of their slot. Gold counts as health, at the bots' flat rate.
	Cards []Saving `json:"cards"`
	Parts []Saving `json:"parts"`
	// Relics are measured as cards are. Pairs lists those that break the game together.
	Relics []Saving `json:"relics,omitempty"`
	Pairs  []Pair   `json:"pairs,omitempty"`
	// Untried counts the pairs that there were too few runs for.
	Untried int     `json:"untried_pairs,omitempty"`
	Faults  []Fault `json:"faults"`
}

// Saving is the health that a card, a part or a relic saves in a battle. A figure is nil if there was no such deal.
type Saving struct {
	ID     def.ID     `json:"id"`
	Name   string     `json:"name"`
	Rarity def.Rarity `json:"rarity"`
	// Anywhere is over all deals, and InBuild over those that lean to a build that it belongs to.
	Anywhere *Estimate `json:"anywhere,omitempty"`
	InBuild  *Estimate `json:"in_build,omitempty"`
	// Right says of a relic when it is the right one to take.
	Right Right `json:"right,omitempty"`
}

// factor is something that a trial has or has not, and that may change what it costs.
type factor struct {
	entry   *def.Entry
	inBuild bool
}

// factors lists what a trial has. Those of its own build are set apart, or not.
func (t *trial) factors(apart bool) []factor {
	build := new(def.Pool)
	if apart && t.build != nil {
		build = t.build
	}
	all := []factor{{entry: &t.encounter.Entry}}
	for _, p := range t.parts {
		all = append(all, factor{&p.Entry, slices.Contains(build.Parts, p)})
	}
	for _, c := range t.cards {
		all = append(all, factor{&c.Entry, slices.Contains(build.Cards, c)})
	}
	for _, r := range t.relics {
		all = append(all, factor{&r.Entry, slices.Contains(build.Relics, r)})
	}
	return all
}

func (d *dealer) report(all []trial) *Trials {
	r := &Trials{
		Bot: d.Bot, Seed: d.Seed, Level: d.levels[0].ID, Floor: d.Start, Mods: d.Content.Mods, Battles: len(all),
		Cards: []Saving{}, Parts: []Saving{}, Faults: []Fault{},
	}
	weights := cmp.Or(d.Weights, bot.Shipped())
	var (
		lost, net       sample
		deaths          count
		together, apart [][]factor
	)
	for i := range all {
		if t := &all[i]; t.fault != nil {
			r.Faults = append(r.Faults, Fault{t.seed, t.fault.Error()})
		} else {
			lost.add(t.lost)
			net = append(net, float64(t.lost)-weights.Run.FlatWorth(t.gold, d.levels[0]))
			deaths.add(t.died)
			together, apart = append(together, t.factors(false)), append(apart, t.factors(true))
		}
	}
	r.HealthLost, r.DeathRate = lost.mean(), deaths.share()
	anywhere, inBuild := fit(net, together), fit(net, apart)
	for _, c := range d.cards {
		r.Cards = append(r.Cards, Saving{c.ID, c.Name, c.Rarity, anywhere.saved(factor{&c.Entry, false}, nil), inBuild.saved(factor{&c.Entry, true}, nil), Sometimes})
	}
	for _, slot := range d.parts {
		for _, p := range slot {
			r.Parts = append(r.Parts, Saving{p.ID, p.Name, p.Rarity, anywhere.saved(factor{&p.Entry, false}, slot), inBuild.saved(factor{&p.Entry, true}, slot), Sometimes})
		}
	}
	r.Relics = d.judgeRelics(anywhere, inBuild)
	for _, list := range [][]Saving{r.Cards, r.Parts, r.Relics} {
		slices.SortFunc(list, func(a, b Saving) int { return cmp.Compare(a.ID, b.ID) })
	}
	return r
}

// costs are the health that each factor adds to what a battle takes.
type costs map[factor]Estimate

// saved returns by how much a factor costs less than nothing, or than the average of some parts.
func (c costs) saved(f factor, beside []*def.Part) *Estimate {
	cost, dealt := c[f]
	if !dealt {
		return nil
	}
	var others sample
	for _, p := range beside {
		if other, dealt := c[factor{entry: &p.Entry}]; dealt {
			others = append(others, other.Value)
		}
	}
	usual := others.mean().Value
	return &Estimate{usual - cost.Value, usual - cost.High, usual - cost.Low}
}

// fit returns what each factor adds to a measurement, by least squares. The
// intervals take the factors as dealt by lot.
func fit(measured sample, factors [][]factor) costs {
	const rounds = 200
	var order []factor
	having := map[factor][]int{}
	for i, row := range factors {
		for _, f := range row {
			if having[f] == nil {
				order = append(order, f)
			}
			having[f] = append(having[f], i)
		}
	}
	rest, adds := slices.Clone(measured), make([]float64, len(order))
	for range rounds {
		for j, f := range order {
			step, rows := 0.0, having[f]
			for _, i := range rows {
				step += rest[i] / float64(len(rows))
			}
			for _, i := range rows {
				rest[i] -= step
			}
			adds[j] += step
		}
	}
	squares := 0.0
	for _, x := range rest {
		squares += x * x
	}
	// The more factors there are to a measurement, the less they can be told apart. With too few, what is left over says nothing.
	n, spare := float64(len(rest)), float64(len(rest)-len(order))
	spread, estimates := math.Sqrt(squares*n)/max(spare, 1), costs{}
	if mean := measured.mean(); spare < n/10 {
		spread = (mean.High - mean.Value) / z * n
	}
	for j, f := range order {
		half := z * spread / math.Sqrt(float64(len(having[f])))
		estimates[f] = Estimate{adds[j], adds[j] - half, adds[j] + half}
	}
	return estimates
}
