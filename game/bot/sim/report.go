package sim

import (
	"cmp"
	"slices"

	"lodefall/game/bot"
	"lodefall/game/def"
)

// Report is what a simulation found. Rates and shares go from 0 to 1.
type Report struct {
	Bot   bot.Kind `json:"bot"`
	Seed  string   `json:"seed"`
	Level def.ID   `json:"level"`
	Diver def.ID   `json:"diver"`
	Mods  []string `json:"mods,omitempty"`
	// Floor is set when each run was one battle there. A victory then counts as a clear.
	Floor int `json:"floor,omitempty"`

	// Every run is one of Cleared, Extracted, Died and Errors. Stalemates are among the errors.
	Runs       int `json:"runs"`
	Cleared    int `json:"cleared"`
	Extracted  int `json:"extracted"`
	Died       int `json:"died"`
	Errors     int `json:"errors"`
	Stalemates int `json:"stalemates"`
	Commands   int `json:"commands"`

	ClearRate   Estimate `json:"clear_rate"`
	ExtractRate Estimate `json:"extract_rate"`
	DeathRate   Estimate `json:"death_rate"`
	// Gold is what a run banks, on average; a death banks none.
	Gold      Estimate `json:"gold"`
	GoldATurn Estimate `json:"gold_a_turn"`
	// BattleTurns is the median length of a battle that was won; FightTurns leaves the bosses out, and BossTurns is theirs.
	BattleTurns Estimate `json:"battle_turns"`
	FightTurns  Estimate `json:"fight_turns"`
	BossTurns   Estimate `json:"boss_turns"`
	// MostAwake is the most enemies that were ever awake at once.
	MostAwake int `json:"most_awake"`
	// EarlyDeaths is the share of deaths that came before floor [LateFloor].
	EarlyDeaths Estimate `json:"early_deaths"`
	// HealthLost and Ore are a run's, and RelicsHeld is what one that reached the last floor had gathered.
	HealthLost Estimate `json:"health_lost"`
	Ore        Estimate `json:"ore"`
	RelicsHeld Estimate `json:"relics_held"`
	// FloorRisk is p, the chance of dying on a floor, and RiskOdds is p/(1-p).
	// While BonusStep is below that, the Depth Bonus alone does not pay for descending.
	FloorRisk Estimate `json:"floor_risk"`
	RiskOdds  Estimate `json:"risk_odds"`
	BonusStep float64  `json:"bonus_step"`

	Floors     []Battles `json:"floors"`
	Encounters []Battles `json:"encounters"`
	Enemies    []Kind    `json:"enemies"`
	Cards      []Pick    `json:"cards"`
	Parts      []Pick    `json:"parts"`
	Boons      []Pick    `json:"boons"`
	Relics     []Pick    `json:"relics"`

	// Portals are judged only of runs that always descend.
	Portals   []Portal   `json:"portals,omitempty"`
	Campaigns *Campaigns `json:"campaigns,omitempty"`
	Faults    []Fault    `json:"faults"`

	stories []story
}

// LateFloor is the first on which a death is not early.
const LateFloor = 8

// Battles sums up the battles of one floor, or of one encounter.
type Battles struct {
	Floor  int    `json:"floor"`
	Name   string `json:"name,omitempty"`
	Boss   bool   `json:"boss,omitempty"`
	Fought int    `json:"fought"`
	Won    int    `json:"won"`
	Deaths int    `json:"deaths"`
	// Passed is the share of all runs that won here; DeathRate, the share of these battles that
	// killed; and Blame, the share of all deaths that came here.
	Passed     Estimate `json:"passed"`
	DeathRate  Estimate `json:"death_rate"`
	Blame      Estimate `json:"blame"`
	HealthLost Estimate `json:"health_lost"`
	Turns      Estimate `json:"turns"`
	// Ore is how many were drilled. Mopping is the turns at the end of one that was won that began with at most one enemy left.
	Ore       Estimate `json:"ore"`
	Mopping   Estimate `json:"mopping"`
	MostAwake int      `json:"most_awake"`
}

// Fault is a run that ended in an error or a stalemate. A plan of one run with its seed plays it again.
type Fault struct {
	Seed string `json:"seed"`
	What string `json:"what"`
}

func (d *dive) cleared() bool { return d.Error == "" && d.Ending == def.Cleared }

func (d *dive) died() bool { return d.Error == "" && d.Ending == def.Died }

func report(s *start, stories []story) *Report {
	r := &Report{
		Bot: s.Bot, Seed: s.Seed, Level: s.levels[len(s.levels)-1].ID, Diver: s.diver.ID, Mods: s.Content.Mods, Floor: s.Floor,
		BonusStep: float64(s.Content.Tuning.Dive.BonusStep.Value) / 100, Faults: []Fault{}, stories: stories,
	}
	for _, story := range stories {
		for i := range story.dives {
			if story.dives[i].Error != "" {
				r.Faults = append(r.Faults, Fault{story.seed, story.dives[i].Error})
			}
		}
	}
	dives := r.dives()
	r.sumUp(dives)
	r.sumUpFights(dives, len(s.Content.Track(s.levels[0])))
	r.Floors = r.battles(dives, func(f fight) Battles { return Battles{Floor: f.floor, Boss: f.boss} })
	r.Encounters = r.battles(dives, func(f fight) Battles { return Battles{Floor: f.floor, Boss: f.boss, Name: f.name} })
	r.Cards, r.Parts, r.Boons, r.Relics = picksOf(card, dives), picksOf(part, dives), picksOf(boon, dives), picksOf(relic, dives)
	r.Portals = portalsOf(dives)
	if s.Campaign {
		r.Campaigns = campaignsOf(s.levels, stories)
	}
	return r
}

func (r *Report) dives() (all []*dive) {
	for _, story := range r.stories {
		for i := range story.dives {
			all = append(all, &story.dives[i])
		}
	}
	return all
}

// Together sums up as one the battles that are wanted. Its Fought is 0 if there were none.
func (r *Report) Together(wanted func(floor int, boss bool) bool) Battles {
	const in, out = 0, 1
	rows := r.battles(r.dives(), func(f fight) Battles {
		if wanted(f.floor, f.boss) {
			return Battles{Floor: in}
		}
		return Battles{Floor: out}
	})
	if len(rows) == 0 || rows[0].Floor == out {
		return Battles{Passed: count{0, r.Runs}.share(), Blame: count{0, r.Died}.share()}
	}
	return rows[0]
}

func (r *Report) sumUp(dives []*dive) {
	var gold, turns sample
	floors := 0
	for _, d := range dives {
		switch {
		case d.stalemate:
			r.Stalemates++
		case d.cleared():
			r.Cleared++
		case d.died():
			r.Died++
		case d.Error == "":
			r.Extracted++
		}
		r.Commands, floors = r.Commands+d.commands, floors+max(d.Floor-d.Start+1, 1)
		gold.add(d.Gold)
		turns.add(d.Turns)
	}
	r.Runs, r.Errors = len(dives), len(r.Faults)
	r.ClearRate, r.ExtractRate, r.DeathRate = count{r.Cleared, r.Runs}.share(), count{r.Extracted, r.Runs}.share(), count{r.Died, r.Runs}.share()
	r.Gold, r.GoldATurn = gold.mean(), gold.per(turns)
	r.FloorRisk = count{r.Died, floors}.share()
	r.RiskOdds = r.FloorRisk.odds()
}

func (r *Report) sumUpFights(dives []*dive, floors int) {
	var fights, bosses, lost, ore, relics sample
	var early count
	for _, d := range dives {
		var all fight
		for _, f := range d.fights {
			all.lost, all.ore, r.MostAwake = all.lost+f.lost, all.ore+f.ore, max(r.MostAwake, f.awake)
			if f.won && f.boss {
				bosses.add(f.turns)
			} else if f.won {
				fights.add(f.turns)
			}
		}
		lost.add(all.lost)
		ore.add(all.ore)
		if d.died() {
			early.add(d.Floor < LateFloor)
		}
		if d.Floor == floors {
			relics.add(d.relics)
		}
	}
	r.BattleTurns, r.FightTurns, r.BossTurns = slices.Concat(fights, bosses).median(), fights.median(), bosses.median()
	r.HealthLost, r.Ore, r.RelicsHeld, r.EarlyDeaths, r.Enemies = lost.mean(), ore.mean(), relics.mean(), early.share(), kindsOf(dives)
}

// battles sums up the fights that go under the same heading.
func (r *Report) battles(dives []*dive, heading func(fight) Battles) []Battles {
	type tally struct {
		deaths                    count
		lost, turns, ore, mopping sample
		awake                     int
	}
	tallies := map[Battles]*tally{}
	for _, d := range dives {
		for i, f := range d.fights {
			if tallies[heading(f)] == nil {
				tallies[heading(f)] = new(tally)
			}
			t := tallies[heading(f)]
			t.deaths.add(d.died() && i == len(d.fights)-1)
			t.ore.add(f.ore)
			t.awake = max(t.awake, f.awake)
			if t.lost.add(f.lost); f.won {
				t.mopping.add(f.mopping)
				t.turns.add(f.turns)
			}
		}
	}
	rows := make([]Battles, 0, len(tallies))
	for row, t := range tallies {
		row.Fought, row.Won, row.Deaths = t.deaths.of, len(t.turns), t.deaths.times
		row.Passed, row.DeathRate, row.Blame = count{row.Won, r.Runs}.share(), t.deaths.share(), count{row.Deaths, r.Died}.share()
		row.HealthLost, row.Turns, row.Ore, row.Mopping, row.MostAwake = t.lost.mean(), t.turns.median(), t.ore.mean(), t.mopping.mean(), t.awake
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b Battles) int {
		return cmp.Or(cmp.Compare(a.Floor, b.Floor), cmp.Compare(a.Name, b.Name), cmp.Compare(b.Fought, a.Fought))
	})
	return rows
}

// Change is how one report differs from another of the same plan.
type Change struct {
	ClearRate Estimate `json:"clear_rate"`
	Gold      Estimate `json:"gold"`
}

// Since compares a report with that of the same plan on other content, seed by seed.
func (r *Report) Since(base *Report) Change {
	var clears, gold sample
	for i := range min(len(r.stories), len(base.stories)) {
		nowClears, nowGold := r.stories[i].averages()
		thenClears, thenGold := base.stories[i].averages()
		clears, gold = append(clears, nowClears-thenClears), append(gold, nowGold-thenGold)
	}
	return Change{clears.mean(), gold.mean()}
}

// averages returns the share of a story's runs that cleared, and the Gold that they banked on average.
func (s story) averages() (clears, gold float64) {
	var cleared count
	for i := range s.dives {
		cleared.add(s.dives[i].cleared())
		gold += float64(s.dives[i].Gold)
	}
	return cleared.share().Value, gold / float64(len(s.dives))
}
