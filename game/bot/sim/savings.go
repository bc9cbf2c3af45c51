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
	// Cards are measured against taking none, Parts against the average part of
	// their slot, and Builds against a deal that leans to none.
	Cards  []Saving `json:"cards"`
	Parts  []Saving `json:"parts"`
	Faults []Fault  `json:"faults"`
}

// Saving is the health that a card or a part saves in a battle. A figure is nil if there was no such deal.
type Saving struct {
	ID     def.ID     `json:"id"`
	Name   string     `json:"name"`
	Rarity def.Rarity `json:"rarity"`
	// Alone is among things dealt by lot, and InBuild among those of a build that it belongs to.
	Alone   *Estimate `json:"alone,omitempty"`
	InBuild *Estimate `json:"in_build,omitempty"`
}

// factor is something that a trial has or has not, and that may change what it costs.
type factor struct {
	entry   *def.Entry
	inBuild bool
}

func (t *trial) factors() []factor {
	build := cmp.Or(t.build, new(def.Pool))
	all := []factor{{entry: &t.encounter.Entry}}
	for _, p := range t.parts {
		all = append(all, factor{&p.Entry, slices.Contains(build.Parts, p)})
	}
	for _, c := range t.cards {
		all = append(all, factor{&c.Entry, slices.Contains(build.Cards, c)})
	}
	return all
}

func (d *dealer) report(all []trial) *Trials {
	r := &Trials{
		Bot: d.Bot, Seed: d.Seed, Level: d.levels[0].ID, Floor: d.floor, Mods: d.Content.Mods, Battles: len(all),
		Cards: []Saving{}, Parts: []Saving{}, Faults: []Fault{},
	}
	var (
		lost    sample
		deaths  count
		factors [][]factor
	)
	for i := range all {
		if t := &all[i]; t.fault != nil {
			r.Faults = append(r.Faults, Fault{t.seed, t.fault.Error()})
		} else {
			lost.add(t.lost)
			deaths.add(t.died)
			factors = append(factors, t.factors())
		}
	}
	r.HealthLost, r.DeathRate = lost.mean(), deaths.share()
	costs := fit(lost, factors)
	for _, c := range d.cards {
		r.Cards = append(r.Cards, saving(costs, &c.Entry, c.Rarity, 0))
	}
	for _, slot := range d.parts {
		usual := 0.0
		for _, p := range slot {
			usual += costs[factor{entry: &p.Entry}].Value / float64(len(slot))
		}
		for _, p := range slot {
			r.Parts = append(r.Parts, saving(costs, &p.Entry, p.Rarity, usual))
		}
	}
	for _, list := range [][]Saving{r.Cards, r.Parts} {
		slices.SortFunc(list, func(a, b Saving) int { return cmp.Compare(a.ID, b.ID) })
	}
	return r
}

// saving says by how much an entry costs less than what is usual.
func saving(costs map[factor]Estimate, e *def.Entry, rarity def.Rarity, usual float64) Saving {
	of := func(inBuild bool) *Estimate {
		cost, dealt := costs[factor{e, inBuild}]
		if !dealt {
			return nil
		}
		return &Estimate{usual - cost.Value, usual - cost.High, usual - cost.Low}
	}
	return Saving{ID: e.ID, Name: e.Name, Rarity: rarity, Alone: of(false), InBuild: of(true)}
}

// fit returns what each factor adds to a measurement, by least squares. The
// intervals take the factors as independent, which dealing by lot makes them nearly.
func fit(measured sample, factors [][]factor) map[factor]Estimate {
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
	spread, estimates := math.Sqrt(squares/float64(max(len(rest)-len(order), 1))), map[factor]Estimate{}
	for j, f := range order {
		half := z * spread / math.Sqrt(float64(len(having[f])))
		estimates[f] = Estimate{adds[j], adds[j] - half, adds[j] + half}
	}
	return estimates
}
