package run

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

const withRelics = `pool.common.relics = ["anvil", "bellows", "chisel", "dowel", "ember", "farthing"]`

// marked gives the test track a mark of each kind.
const marked = `
map.meadow.lode = true
encounter.brute = { map = "meadow", waves = [{ enemies = ["block"] }] }
event.bunk = { hint = "a bunk", scene = "Warm.", options = [{ label = "Sleep" }, { label = "Go" }] }
floor.two = { elites = ["brute"], prize = 100, encounters = ["skirmish", "crossfire"] }
floor.three.elites = ["brute"]
floor.four.relics = 100
floor.six.rests = ["bunk"]
`

func shipped(t *testing.T) *def.Content {
	t.Helper()
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// toMark returns a run that has just entered a floor by the path with a mark, on the first seed that offers it.
func toMark(t *testing.T, c *def.Content, floor int, mark def.PathMark) *player {
	t.Helper()
	for seed := range 20 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)}).reach(floor, view.ScreenPath)
		if i := slices.IndexFunc(p.paths, func(path view.Path) bool { return path.Mark == mark }); i >= 0 {
			p.do(nth(command.Choose, i), does(command.Confirm))
			return p
		}
	}
	t.Fatalf("no path into floor %d is marked %v", floor, mark)
	return nil
}

func TestEachPathLeadsOnToTheMarksThatItShowed(t *testing.T) {
	c := rules(t, withRelics, marked)
	for seed := range 12 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)})
		for floor := 1; floor < 7; floor++ {
			paths := p.reach(floor, view.ScreenPath).View().Path.Paths
			same(t, "the paths lead to other marks", !slices.Equal(paths[0].Next, paths[1].Next), floor <= 3 || floor == 5)
			taken := paths[(seed>>(floor%3))&1]
			p.do(nth(command.Choose, (seed>>(floor%3))&1), does(command.Confirm))
			p.Run = reloaded(t, c, p.Run)
			same(t, "the mark on the track", p.View().Run.Track[floor-1].Mark, taken.Mark)
			same(t, "the marks ahead", p.View().Run.Track[floor].Ahead, lists.Filter(taken.Next, isMarked))
			same(t, "the marks met", lists.Map(p.reach(floor+1, view.ScreenPath).paths, func(p view.Path) def.PathMark { return p.Mark }), taken.Next)
		}
	}
}

func TestAnEliteGivesItsRelicOnTheWayDown(t *testing.T) {
	c := rules(t, withRelics, marked)
	p := toMark(t, c, 2, def.MarkElite)
	same(t, "the fight", p.View().Battle.Name, "Brute")
	same(t, "relics waiting", p.winAt(2).View().Run.Portal.Relics, 1)
	p.reach(3, view.ScreenBoon).do(nth(command.Choose, 0))
	offer := reloaded(t, c, p.Run).View().Relic
	same(t, "the offer", []any{offer.From, len(offer.Relics)}, []any{view.FromElite, c.Tuning.Relic.Elite.Value})
	p.do(nth(command.Choose, 1))
	same(t, "held, and the screen", []any{p.View().Run.Relics, p.Screen()}, []any{offer.Relics[1:], view.ScreenAssembly})
}

func TestAPrizeNeedsTheLodeEmptied(t *testing.T) {
	c := rules(t, withRelics, marked)
	p := toMark(t, c, 2, def.MarkPrize)
	same(t, "the lode shows its prize", p.View().Battle.Lode.Prize, true)
	same(t, "relics, undrilled", p.winAt(2).View().Run.Portal.Relics, 0)
	p.battle.State().Lode.Emptied = true
	same(t, "the source", p.reach(3, view.ScreenRelic).View().Relic.From, view.FromLode)
}

func TestAMarkedShopSellsRelics(t *testing.T) {
	p := toMark(t, rules(t, withRelics, marked), 4, def.MarkRelics)
	p.grant(gold(1000))
	ware, before := p.View().Shop.Stock[0], p.gold()
	p.do(nth(command.Buy, 0))
	same(t, "held", p.View().Run.Relics, []view.Relic{*ware.Relic})
	same(t, "paid", before-p.gold() >= ware.Price-25, true) // one of them pays 25
	p.grant(def.Effect{Do: def.DoRelic, Relic: p.Stock[1].Relic})
	p.refuses(nth(command.Buy, 1), command.SoldOut)
}

func TestARestLiesOnItsMarkedPath(t *testing.T) {
	same(t, "the event", toMark(t, rules(t, marked), 6, def.MarkRest).View().Event.Name, "Bunk")
}

func TestNoRelicIsOfferedTwiceAndNoChoiceIsAllDrawbacks(t *testing.T) {
	c := rules(t, withRelics)
	for seed := range 20 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)})
		same(t, "the opening choice", []any{p.View().Relic.From, len(p.Offer.Relics)}, []any{view.FromStart, 3})
		for p.Screen() == view.ScreenRelic {
			same(t, "some are held", slices.ContainsFunc(p.Offer.Relics, in(p.Relics)), false)
			if lists.Count(p.relicsLeft(), hasDrawback) < len(p.relicsLeft()) && len(p.Offer.Relics) > 1 {
				same(t, "one is plain", lists.Count(p.Offer.Relics, hasDrawback) < len(p.Offer.Relics), true)
			}
			p.do(nth(command.Choose, 0))
			p.grant(def.Effect{Do: def.DoRelic, Amount: 2})
		}
		same(t, "relics, health and Gold", []int{len(p.Relics), p.maxHealth(), p.gold()}, []int{6, 400, 25})
	}
}

func TestAFirstRunMeetsOneThingAtATime(t *testing.T) {
	p := start(t, rules(t, withRelics, marked, `floor.one.encounters = ["skirmish", "crossfire"]`), state.Plan{Gentle: true})
	for floor := 1; floor <= 2; floor++ {
		for _, path := range p.reach(floor, view.ScreenPath).paths {
			same(t, "marks", []any{path.Mark, len(path.Next)}, []any{def.MarkNone, 0})
		}
		same(t, "a lode", p.reach(floor, view.ScreenBattle).View().Battle.Lode != nil, floor == 2)
	}
	same(t, "the first relics", p.reach(3, view.ScreenRelic).View().Relic.From, view.FromStart)
	p.reach(3, view.ScreenPath)
	same(t, "novelties", lists.Map(p.events(event.Novelty), func(e event.Event) string { return e.Name }),
		[]string{"The portal", "The lode", "Timed lifts", "Relics", "Marked paths"})
}

func TestAssemblyOpensAgainUntilAPathIsChosen(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	p.refuses(does(command.Assemble), command.NotNow)
	p.reach(2, view.ScreenPath).do(does(command.Assemble))
	same(t, "the screen", p.Screen(), view.ScreenAssembly)
	p.do(does(command.Ready), nth(command.Choose, 0))
	p.refuses(does(command.Assemble), command.NotNow)
	start(t, rules(t, "tuning.assembly.timed = true"), state.Plan{}).reach(2, view.ScreenPath).refuses(does(command.Assemble), command.NotNow)
}

func TestNoBoonIsOfferedThatCanDoNothing(t *testing.T) {
	c := shipped(t)
	for name, test := range map[string]struct {
		plan    state.Plan
		useless func(*def.Boon) bool
	}{
		"at full health":         {state.Plan{}, heals},
		"in a Replay":            {state.Plan{Mode: view.ModeReplay}, func(b *def.Boon) bool { return b.Family == def.Greed }},
		"with no pocket":         {state.Plan{Mode: view.ModeDaily}, func(b *def.Boon) bool { return b.Stats[def.StatPocket] > 0 }},
		"with nothing to pocket": {state.Plan{Floor: 10, Checkpoint: 10}, func(b *def.Boon) bool { return b.Stats[def.StatPocket] > 0 }},
	} {
		for seed := range 20 {
			test.plan.Seed = fmt.Sprint(seed)
			if boons := start(t, c, test.plan).rollBoons(); len(boons) != 3 || slices.ContainsFunc(boons, test.useless) {
				t.Fatalf("%s, the boons are %s", name, encode(t, boons))
			}
		}
	}
}

func TestThePortalsEstimateIsNearWhatAFloorAdds(t *testing.T) {
	c, likely, added := rules(t, "tuning.loot.magnet = 6"), 0, 0
	for seed := range 40 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)}).winAt(1)
		before := p.View().Run
		same(t, "safe, with foes and a blow", []bool{before.Portal.Safe, before.Portal.Foes > 0, before.Portal.Blow > 0}, []bool{false, true, true})
		for p.winAt(2); !p.Check(does(command.Gather)).Refused(); {
			p.do(does(command.Gather))
		}
		likely, added = likely+before.Portal.Adds, added+p.View().Run.Lift.Total-before.Lift.Total
	}
	if likely*100 < added*80 || likely*100 > added*120 {
		t.Errorf("the portal said %d in all, and the floors added %d", likely, added)
	}
	same(t, "before a shop", start(t, c, state.Plan{}).winAt(3).View().Run.Portal.Safe, true)
}

func TestADeepStartIsOneKeyAndGivesNothingToBank(t *testing.T) {
	c := rules(t, withRelics)
	for seed := range 10 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed), Floor: 5, Checkpoint: 6})
		p.Run = reloaded(t, c, p.Run)
		same(t, "builds", len(p.View().Build.Builds), 3)
		p.refuses(does(command.Skip), command.NotNow)
		p.do(nth(command.Choose, seed%3))
		v := p.View()
		same(t, "screen", v.Screen, view.ScreenPath)
		same(t, "cards, designs, loose parts, boons, relics, bonus and haul",
			[]int{len(p.Deck), lists.Count(p.designs(), tower.Parts.Complete), len(p.loose()), len(p.Boons), len(p.Relics), v.Run.Bonus, v.Run.AtRisk},
			[]int{8, 3, 2, 4, 2, 100, 0})
		same(t, "skipped", []bool{v.Run.Track[3].Skipped, v.Run.Track[4].Skipped}, []bool{true, false})
		same(t, "something sells", slices.ContainsFunc(slices.Concat(p.Grid, p.loose()), func(it state.OwnedPart) bool { return it.Ceiling > 0 }), false)
		banked := p.winAt(5).board()
		same(t, "banked", []int{banked.Bonus, banked.Total, banked.Checkpoint}, []int{100, banked.Gold + banked.Valuables, 5})
	}
}

func TestBuildsKeepToTheirThemes(t *testing.T) {
	builds := start(t, shipped(t), state.Plan{Floor: 7, Checkpoint: 7}).Offer.Builds
	same(t, "themes", len(union(nil, lists.Map(builds, func(b state.Build) *def.Pool { return b.Theme }))), 3)
	for _, b := range builds {
		for _, card := range b.Cards {
			same(t, card.Name+" is of "+b.Theme.Name, slices.ContainsFunc(b.Theme.Cards, func(c *def.Card) bool { return c.ID == card.ID }), true)
		}
	}
}

func TestTheFirstFloorDropsATowerThatBeatsTheKit(t *testing.T) {
	c := shipped(t)
	for _, level := range c.Campaign.Levels[:3] {
		for seed := range 40 {
			kit := c.Campaign.Kits[seed%len(c.Campaign.Kits)]
			p := start(t, c, state.Plan{Level: level, Kit: kit, Seed: fmt.Sprint(seed)})
			p.here.Encounter = p.currentFloor().Encounters[0]
			got := figuresOf(c, tower.Parts(p.payFloor(nil).Parts[:def.SlotCount]))
			if own := figuresOf(c, tower.PartsOf(kit.Designs[0])); got.damage <= own.damage {
				t.Fatalf("%s, seed %d: the parts make %+v, and the kit has %+v", level.Name, seed, got, own)
			}
		}
	}
}

func TestTheTrackStretchesAndShortens(t *testing.T) {
	c := shipped(t)
	letters := func(track []*def.Floor) string {
		return strings.Join(lists.Map(track, func(f *def.Floor) string { return string("CSEB"[f.Type]) }), "")
	}
	for _, biome := range c.Biomes {
		for length := def.FewestFloors; length <= def.MostFloors; length++ {
			track, n := letters(biome.Track(length)), max(length*len(biome.Floors)/def.UsualFloors, def.FewestFloors)
			if len(track) != n || track[0] != 'C' || strings.Index(track, "B") != n-1 || !strings.Contains(track, "S") ||
				strings.Contains(track[:3], "E") || strings.LastIndex(track, "E") > 7 {
				t.Errorf("%s at %d floors is %s", biome.Name, n, track)
			}
		}
	}
	const noRivals = "floor = { five.rival = 0, seven.rival = 0 }"
	for _, n := range []int{5, 14} {
		p := start(t, rules(t, noRivals, fmt.Sprint("tuning.track.length = ", n)), state.Plan{}).reach(2, view.ScreenPath)
		p.Run = reloaded(t, rules(t, noRivals), p.Run) // a run keeps its length, however the tuning changes
		p.until(p.Over)
		same(t, "the ending, its cause and the floor", []any{p.Result().Ending, p.Cause, p.Floor}, []any{def.Cleared, "", n})
	}
}

func TestASaveKeepsItsHealthWhenTheDiverIsMadeFrailer(t *testing.T) {
	for _, screen := range []view.Screen{view.ScreenPath, view.ScreenBattle} {
		p := start(t, rules(t, "diver.diver.health = 50"), state.Plan{}).reach(1, screen)
		again := reloaded(t, rules(t, "diver.diver.health = 30"), p.Run).View().Run
		same(t, "health and its maximum", [2]int{again.Health, again.MaxHealth}, [2]int{50, 50})
	}
}

func TestFleeingLeavesTheFloorsOreBehind(t *testing.T) {
	for won, want := range map[bool]int{false: 50, true: 80} {
		p := start(t, rules(t), state.Plan{}).reach(1, view.ScreenBattle)
		p.Attempt.TakeOre(50)
		p.pickUp(loot.Loot{Kind: view.LootOre, Gold: 30}, nil)
		p.Won = won
		promised := p.View().Run.Lift.Ore
		p.finish(def.Extracted, nil)
		same(t, "the ore promised, shown and settled", [3]int{promised, p.Result().Banked.Ore, p.Attempt.Ore.Int()}, [3]int{want, want, want})
	}
}

func TestTheFirstRelicsAreOpenersOfAnyRarity(t *testing.T) {
	c := rules(t, withRelics, `relic.anvil = { opener = true, rarity = "red" }
		relic.chisel.opener = true
		relic.dowel.opener = true`)
	for seed := range 20 {
		offer := start(t, c, state.Plan{Seed: fmt.Sprint(seed)}).Offer.Relics
		same(t, "openers", lists.Count(offer, func(r *def.Relic) bool { return r.Opener }), 3)
	}
}
