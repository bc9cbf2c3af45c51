package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lodefall/game/bot/sim"
	"lodefall/game/lists"
)

// Measure is something that can be read from the result of a set-up.
//
// enum
type Measure uint8

// The measures. docs/balance.md says what each is.
const (
	ClearRate Measure = iota
	DeathRate
	Gold
	GoldPerTurn
	FloorRisk
	RiskOverBonus
	Faults
	AlwaysTaken
	NeverTaken
	WinRate
	Turns
	HealthLost
	DeathShare
	WorstEncounter
	CampaignRuns
	CampPurchases
	WeakCards
	WeakParts
	RunHealthLost
	RelicsHeld
	MostAwake
	CommonestEnemy
	Ore
	Mopping
	RarerExit
	OneSidedRelics
	BrokenPairs
	EarlyBanks
)

// Unit says how a measure is written.
type Unit uint8

// The units.
const (
	Amount Unit = iota
	Share       // from 0 to 1
	Count       // of what was seen, so it has no interval
)

// Source is what a measure is read from.
type Source uint8

// The sources.
const (
	FromAny       Source = iota
	FromRuns             // whole runs
	FromBattles          // those battles of whole runs that the target picks
	FromCampaigns        // runs with --campaign
	FromTrials
	FromRelics // trials with --relics
)

// Reading is a measured figure. Its Value is NaN if nothing happened that it could be read from.
type Reading struct {
	sim.Estimate
	// Names are the cards, parts or encounters behind it, if any.
	Names []string
}

var unknown = Reading{Estimate: sim.Estimate{Value: math.NaN(), Low: math.NaN(), High: math.NaN()}}

// Known reports whether there was anything to read.
func (r Reading) Known() bool { return !math.IsNaN(r.Value) }

func (r Reading) halfWidth() float64 { return min((r.High-r.Low)/2, math.Abs(r.Value)+1) }

var measures = [...]struct {
	unit   Unit
	source Source
	read   func(Result, *Target) Reading
}{
	ClearRate:      {Share, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.ClearRate })},
	DeathRate:      {Share, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.DeathRate })},
	Gold:           {Amount, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.Gold })},
	GoldPerTurn:    {Amount, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.GoldATurn })},
	FloorRisk:      {Share, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.FloorRisk })},
	RiskOverBonus:  {Amount, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return ratio(r.RiskOdds, exactly(r.BonusStep)) })},
	Faults:         {Count, FromAny, func(r Result, _ *Target) Reading { return Reading{Estimate: exactly(float64(len(r.Faults())))} }},
	AlwaysTaken:    {Count, FromRuns, takenAt(1)},
	NeverTaken:     {Count, FromRuns, takenAt(0)},
	WinRate:        {Share, FromBattles, winRate},
	Turns:          {Amount, FromBattles, ofBattles(func(b sim.Battles) (sim.Estimate, bool) { return b.Turns, b.Won > 0 })},
	HealthLost:     {Amount, FromBattles, ofBattles(func(b sim.Battles) (sim.Estimate, bool) { return b.HealthLost, b.Fought > 0 })},
	DeathShare:     {Share, FromBattles, ofBattles(func(b sim.Battles) (sim.Estimate, bool) { return b.Blame, true })},
	WorstEncounter: {Share, FromBattles, worstEncounter},
	CampaignRuns:   {Amount, FromCampaigns, ofRuns(func(r *sim.Report) sim.Estimate { return r.Campaigns.Runs })},
	CampPurchases:  {Share, FromCampaigns, ofRuns(func(r *sim.Report) sim.Estimate { return r.Campaigns.Bought })},
	EarlyBanks:     {Share, FromCampaigns, ofRuns(func(r *sim.Report) sim.Estimate { return r.Campaigns.Opened })},
	WeakCards:      {Count, FromTrials, weakCards},
	WeakParts:      {Count, FromTrials, weakParts},
	RunHealthLost:  {Amount, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.HealthLost })},
	RelicsHeld:     {Amount, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return r.RelicsHeld })},
	MostAwake:      {Count, FromRuns, ofRuns(func(r *sim.Report) sim.Estimate { return exactly(float64(r.MostAwake)) })},
	CommonestEnemy: {Share, FromRuns, commonestEnemy},
	Ore:            {Amount, FromBattles, ofBattles(func(b sim.Battles) (sim.Estimate, bool) { return b.Ore, b.Fought > 0 })},
	Mopping:        {Amount, FromBattles, ofBattles(func(b sim.Battles) (sim.Estimate, bool) { return b.Mopping, b.Won > 0 })},
	RarerExit:      {Share, FromBattles, rarerExit},
	OneSidedRelics: {Count, FromRelics, oneSidedRelics},
	BrokenPairs:    {Count, FromRelics, func(r Result, _ *Target) Reading { return named(lists.Map(r.trials.Pairs, sim.Pair.String)) }},
}

// Unit returns how the measure is written.
func (m Measure) Unit() Unit { return measures[m].unit }

// Source returns what the measure is read from.
func (m Measure) Source() Source { return measures[m].source }

func exactly(n float64) sim.Estimate { return sim.Estimate{Value: n, Low: n, High: n} }

func named(names []string) Reading { return Reading{exactly(float64(len(names))), names} }

// ratio divides two estimates that are not below zero, joining their intervals on a scale of logarithms.
// It takes them as independent, so on common seeds its interval is rather too wide than too narrow.
func ratio(a, b sim.Estimate) sim.Estimate {
	switch {
	case !(b.Value > 0):
		return unknown.Estimate
	case a.Value == 0:
		return sim.Estimate{High: a.High / max(b.Low, b.Value/1e9)}
	}
	apart := func(high, low float64) float64 { return math.Log(high / max(low, 0)) }
	r := a.Value / b.Value
	return sim.Estimate{
		Value: r,
		Low:   r / math.Exp(math.Hypot(apart(a.Value, a.Low), apart(b.High, b.Value))),
		High:  r * math.Exp(math.Hypot(apart(a.High, a.Value), apart(b.Value, b.Low))),
	}
}

func ofRuns(read func(*sim.Report) sim.Estimate) func(Result, *Target) Reading {
	return func(r Result, _ *Target) Reading { return Reading{Estimate: read(r.runs)} }
}

func ofBattles(read func(sim.Battles) (e sim.Estimate, known bool)) func(Result, *Target) Reading {
	return func(r Result, t *Target) Reading {
		if e, known := read(r.runs.Together(t.picks)); known {
			return Reading{Estimate: e}
		}
		return unknown
	}
}

// winRate is the share of runs that won on the last of the target's floors, and so on all before it.
func winRate(r Result, t *Target) Reading {
	last := slices.Max(t.Floors)
	return Reading{Estimate: r.runs.Together(func(floor int, _ bool) bool { return floor == last }).Passed}
}

func worstEncounter(r Result, t *Target) Reading {
	picked := lists.Filter(r.runs.Encounters, func(b sim.Battles) bool { return t.picks(b.Floor, b.Boss) })
	if len(picked) == 0 {
		return unknown
	}
	worst := slices.MaxFunc(picked, func(a, b sim.Battles) int { return cmp.Compare(a.Deaths, b.Deaths) })
	if worst.Deaths == 0 {
		return Reading{Estimate: worst.Blame}
	}
	return Reading{worst.Blame, []string{worst.Name}}
}

func commonestEnemy(r Result, _ *Target) Reading {
	if len(r.runs.Enemies) == 0 {
		return unknown
	}
	return Reading{r.runs.Enemies[0].Share, []string{r.runs.Enemies[0].Name}}
}

// rarerExit is the least share of runs in which an exit is right, of both exits before each of the target's floors.
func rarerExit(r Result, t *Target) Reading {
	least := unknown
	for _, p := range r.runs.Portals {
		if !t.picks(p.Floor, false) {
			continue
		}
		rarer := p.LiftRight
		if rarer.Value > 0.5 {
			rarer = sim.Estimate{Value: 1 - rarer.Value, Low: 1 - rarer.High, High: 1 - rarer.Low}
		}
		if !least.Known() || rarer.Value < least.Value {
			least.Estimate = rarer
		}
		least.Names = append(least.Names, fmt.Sprintf("the lift in %.0f%% before floor %d", 100*p.LiftRight.Value, p.Floor))
	}
	return least
}

func oneSidedRelics(r Result, _ *Target) Reading {
	var names []string
	for _, right := range []sim.Right{sim.Always, sim.Never} {
		for _, name := range r.trials.RelicsRight(right) {
			names = append(names, fmt.Sprintf("%s (%s)", name, right))
		}
	}
	return named(names)
}

func takenAt(rate float64) func(Result, *Target) Reading {
	const leastOffers = 20 // fewer say nothing of always or never
	return func(r Result, _ *Target) Reading {
		var names []string
		for _, pick := range slices.Concat(r.runs.Cards, r.runs.Parts) {
			if pick.Offered >= leastOffers && pick.Rate.Value == rate {
				names = append(names, pick.Name)
			}
		}
		return named(names)
	}
}

func weakCards(r Result, _ *Target) Reading {
	return weak(r.trials.Cards, func(saved *sim.Estimate) bool { return saved.Low <= 0 })
}

func weakParts(r Result, _ *Target) Reading {
	return weak(r.trials.Parts, func(saved *sim.Estimate) bool { return saved.High < 0 })
}

// weak counts the things that do poorly over all deals, and in their own build too.
func weak(things []sim.Saving, poor func(*sim.Estimate) bool) Reading {
	var names []string
	for _, s := range things {
		if s.Anywhere != nil && poor(s.Anywhere) && (s.InBuild == nil || poor(s.InBuild)) {
			names = append(names, s.Name)
		}
	}
	return named(names)
}
