package sim

import (
	"math"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

const lodes = "[map]\nmeadow.lode = true\nmarsh.lode = true"

func TestAReportTellsOfOreAndEnemies(t *testing.T) {
	plan := Plan{Content: contenttest.Rules(t, lodes), Runs: 4, Floor: 1, Handicap: bot.Handicap{Drill: bot.DrillNever}}
	never := mustRun(t, plan)
	plan.Handicap.Drill = bot.DrillAlways
	always, shares := mustRun(t, plan), 0.0
	for _, kind := range always.Enemies {
		shares += kind.Share.Value
	}
	if always.Floors[0].Ore.Value < never.Floors[0].Ore.Value+1 || always.MostAwake < 2 || math.Abs(shares-1) > 1e-9 {
		t.Errorf("ore %v beside %v, %d awake, and enemies %+v", always.Floors[0].Ore, never.Floors[0].Ore, always.MostAwake, always.Enemies)
	}
}

func TestOneEncounterIsFoughtByDiversWhoCameDown(t *testing.T) {
	plan := Plan{Content: contenttest.Rules(t), Bot: bot.Casual, Runs: fightsAnArrival + 1, Floor: 3, Encounter: "crossfire", Jobs: 2}
	r := mustRun(t, plan)
	if e := r.Encounters; r.Errors > 0 || len(e) != 1 || e[0].Name != "Crossfire" || e[0].Floor != 3 || e[0].Fought != plan.Runs || e[0].Won != r.Cleared {
		t.Errorf("it fought %+v, with faults %v", e, r.Faults)
	}
	for _, bad := range []Plan{{Floor: 4}, {Floor: 11}, {Encounter: "nowhere"}, {Floor: 2, Encounter: "lair"}, {Floor: 2, Start: 3}} {
		if bad.Content, bad.Runs = plan.Content, 1; Check(bad) == nil {
			t.Errorf("floor %d and encounter %q from floor %d are taken", bad.Floor, bad.Encounter, bad.Start)
		}
	}
}

func TestTricksAreTried(t *testing.T) {
	play := func(h bot.Handicap) *Report {
		return mustRun(t, Plan{Content: contenttest.Rules(t, lodes, "[diver.diver]\nhealth = 400\n[floor.one]\nencounters = ['skirmish', 'crossfire']"), Runs: 3, Handicap: h})
	}
	honest, stall, flee := play(bot.Handicap{BankAfter: 1}), play(bot.Handicap{BankAfter: 1, Trick: bot.TrickStall}), play(bot.Handicap{Trick: bot.TrickFlee})
	if stall.FightTurns.Value < honest.FightTurns.Value+2 || stall.Floors[0].Mopping.Value <= honest.Floors[0].Mopping.Value {
		t.Errorf("a stalled fight is %+v, and an honest one %+v", stall.Floors[0], honest.Floors[0])
	}
	if flee.Extracted != 3 || len(flee.Floors) != 1 || flee.Ore.Value < 1 {
		t.Errorf("those who flee got away %d times with %v ore", flee.Extracted, flee.Ore)
	}
}

func TestAnExitIsJudgedByWhatCameOfGoingOn(t *testing.T) {
	// A third come to the last portal too hurt to win. Going on from the one before is right for them too, as they can still leave.
	var dives []*dive
	for i := range 300 {
		d := &dive{portals: []portal{{9, i, 100}, {10, i, 150}}}
		if i >= 100 {
			d.Record = view.Record{Gold: 300}
		}
		dives = append(dives, d)
	}
	if got := portalsOf(dives); len(got) != 2 || got[0].LiftRight.Value != 0 || math.Abs(got[1].LiftRight.Value-1.0/3) > 0.02 {
		t.Errorf("the portals are %+v", got)
	}
}

func TestRelicsThatBreakTheGameAreNamed(t *testing.T) {
	c := contenttest.Rules(t, `
[relic]
fuse = { glyph = "f", hooks = [{ on = "turn_start", effects = [{ do = "armour", amount = 30 }] }] }
bomb = { glyph = "b", hooks = [{ on = "turn_end", if = { is = "at_least", count = "armour", amount = 30 }, effects = [{ do = "damage", amount = 99, to = "enemies" }] }] }
wheel = { glyph = "w", hooks = [{ on = "play", effects = [{ do = "energy", amount = 3 }, { do = "add_card", card = "guard", pile = "hand" }] }] }
baleful = { glyph = "B", hooks = [{ on = "turn_end", effects = [{ do = "damage", amount = 12, to = "self" }] }] }
[pool.common]
relics = ["fuse", "bomb", "wheel", "baleful", "dowel"]`)
	r, err := RunTrials(t.Context(), Plan{Content: c, Bot: bot.Casual, Relics: true, Runs: 40, Jobs: 2})
	if err != nil {
		t.Fatal(err)
	}
	if got := lists.Map(r.Pairs, func(p Pair) []def.ID { return p.Relics }); !slices.EqualFunc(got, [][]def.ID{{"wheel"}, {"fuse", "bomb"}}, slices.Equal) {
		t.Errorf("it lists %v", r.Pairs)
	}
	if never := r.RelicsRight(Never); !slices.Contains(never, "Baleful") || slices.Contains(never, "Fuse") {
		t.Errorf("never right are %v", never)
	}
}

func TestAnotherDiverIsPlayedAndTriedWithItsOwnCards(t *testing.T) {
	c := contenttest.Rules(t, `
[campaign]
divers = ["giant"]
[diver.giant]
health = 900
kits = ["club"]
pools = ["giant"]
[kit.club]
deck = ["quake", "guard"]
designs = [["lance", "line", "tripod"], ["frost", "ring", "plinth"]]
[pool.giant]
cards = ["fury"]`)
	plan := Plan{Content: c, Bot: bot.Casual, Runs: 1, Diver: "giant", Handicap: bot.Handicap{BankAfter: 2}}
	if r := mustRun(t, plan); r.Diver != "giant" || r.Extracted != 1 || len(r.Cards) != 1 || r.Cards[0].ID != "fury" {
		t.Errorf("%s got away %d times, and was offered %+v", r.Diver, r.Extracted, r.Cards)
	}
	if r, err := RunTrials(t.Context(), plan); err != nil || len(r.Cards) != 1 || r.DeathRate.Value > 0 {
		t.Errorf("its trials give %+v, %v", r, err)
	}
	for _, bad := range []Plan{{Diver: "nobody"}, {Diver: "giant", Kit: "surveyor"}} {
		if bad.Content, bad.Runs = c, 1; Check(bad) == nil {
			t.Errorf("diver %q with kit %q is taken", bad.Diver, bad.Kit)
		}
	}
}

func TestTooFewTrialsShowNothing(t *testing.T) {
	a, b, c := factor{entry: new(def.Entry)}, factor{entry: new(def.Entry)}, factor{entry: new(def.Entry)}
	for _, cost := range fit(sample{0, 20, 5}, [][]factor{{a}, {a, b}, {b, c}}) {
		if cost.Low > 0 || cost.High < 0 {
			t.Errorf("three trials show that one of three things costs %v", cost)
		}
	}
}
