package run

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func TestScreensComeInOrder(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	var seen []string
	p.until(func() bool {
		seen = append(seen, p.Screen().String())
		return p.Floor == 5 && p.Screen() == view.ScreenBattle
	})
	const fight = "battle reward battle boon assembly path "
	same(t, "screens", strings.Join(slices.Compact(seen), " "), "path "+fight+fight+fight+"shop exit boon assembly path battle")
}

func TestAChosenPathIsConfirmedOrSwitched(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	p.refuses(does(command.Confirm), command.NotNow)
	p.refuses(nth(command.Choose, 2), command.NoSuch)
	p.do(nth(command.Choose, 0), nth(command.Choose, 1))
	same(t, "the chosen path", *p.View().Path.Chosen, 1)
	same(t, "the variant's name", p.View().Run.Track[0].Name, "")
	same(t, "legal", p.Legal(nil), []command.Command{does(command.Confirm), nth(command.Choose, 0)})
	p.refuses(does(command.Undo), command.NotNow)
	p.do(does(command.Confirm))
	v := p.View()
	same(t, "the floor", v.Run.Track[0], view.Floor{State: view.FloorCurrent, Name: v.Battle.Name, Path: 1})
	same(t, "the boss floor", v.Run.Track[9], view.Floor{Type: def.FloorBoss})
}

func TestTheTrackPaysElevenHundred(t *testing.T) {
	for level, want := range map[def.ID]int{"plain": 1100, "plain_deep": 1650} {
		c := rules(t)
		p := start(t, c, state.Plan{Level: c.Levels[level]})
		p.until(p.Over)
		paid := 0
		for i, e := range p.log.Events {
			if e.Kind == event.FloorCompleted && p.log.Events[i+1].Kind == event.GoldChanged {
				paid += p.log.Events[i+1].Amount
			}
		}
		same(t, "reward Gold", paid, want)
		tally := p.Statistics()
		same(t, "floors, descents, clears and bosses",
			[]int{tally[def.TallyFloors], tally[def.TallyDescents], tally[def.TallyClears], tally[def.TallyBosses]}, []int{10, 9, 1, 1})
		same(t, "the last split", p.Splits[9], p.Turns())
		same(t, "legal", p.Legal(nil), nil)
		p.refuses(does(command.GiveUp), command.Ended)
	}
}

func TestVictoryPaysAndOffersAtOnce(t *testing.T) {
	c := rules(t)
	c.Tuning.Track.Paths.Value = 3
	for path := range 3 {
		p := start(t, c, state.Plan{})
		hint := p.View().Path.Paths[path].Hint
		p.do(nth(command.Choose, path))
		v, lean := p.reach(1, view.ScreenReward).View(), hint[len(hint)-1]
		same(t, "Gold", v.Reward.Gold, 90)
		same(t, "parts of a floor that leans to "+lean, len(v.Reward.Parts), 1+oneIf(lean == "parts"))
		same(t, "cards of a floor that leans to "+lean, len(union(nil, cardNames(v.Reward.Cards))), 3+oneIf(lean == "cards"))
		same(t, "the board is won", v.Battle.Won, true)
		p.refuses(does(command.ToPortal), command.NotNow)
		p.do(nth(command.Choose, 2))
		same(t, "the card taken", p.View().Run.Deck[4].Name, v.Reward.Cards[2].Name)
		same(t, "the screen", p.Screen(), view.ScreenBattle)
	}
}

func TestAnEmptyRewardDeckOffersNothing(t *testing.T) {
	c := rules(t)
	c.Pools["common"].Cards = nil
	p := start(t, c, state.Plan{})
	p.until(func() bool { return p.Won })
	same(t, "the screen", p.Screen(), view.ScreenBattle)
}

func spoils(p *player) (s battle.Start) {
	p.rollFloorLoot(&s)
	return s
}

func TestLeansAddTheirLoot(t *testing.T) {
	for lean, kind := range map[string]view.LootKind{"gold": view.LootGold, "gear": view.LootGear, "salves": view.LootSalve} {
		c := rules(t, strings.ReplaceAll(`encounter = { skirmish.lean = "?", crossfire.lean = "?", holdout.lean = "?" }`, "?", lean))
		drops := spoils(start(t, c, state.Plan{}).reach(1, view.ScreenBattle)).Drops
		same(t, "drops", len(drops), 4)
		same(t, "the lean's drop", drops[0].Kind, kind)
	}
}

func TestABossDropsBlueOrBetter(t *testing.T) {
	c := rules(t)
	for seed := range 50 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed), Floor: 10, Checkpoint: 10}).reach(10, view.ScreenBattle)
		finds := lists.Filter(spoils(p).Boss, func(l loot.Loot) bool { return l.Kind != view.LootGold })
		if len(finds) != 2 || finds[0].Valuable.Rarity < def.Blue || finds[1].Gear.Rarity < def.Blue {
			t.Fatalf("seed %d: the boss drops %+v", seed, finds)
		}
	}
}

func TestDepthRaisesRaritySteeplyForGear(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	rarities := func(floor int) (gear, valuables def.Rarity) {
		d := p.dice(1, floor)
		for range 60 {
			gear, valuables = gear+d.gear().Rarity, valuables+d.valuable().Rarity
		}
		return gear, valuables
	}
	gearAbove, valuablesAbove := rarities(1)
	gear, valuables := rarities(10)
	if gear <= valuables || valuables <= valuablesAbove || gear <= gearAbove {
		t.Fatalf("gear went from %d to %d, and valuables from %d to %d", gearAbove, gear, valuablesAbove, valuables)
	}
}

func TestLuckWithGoldRaisesTheReward(t *testing.T) {
	p := start(t, rules(t, `diver.diver.stats.gold_found = 50`), state.Plan{})
	same(t, "Gold", p.reach(1, view.ScreenReward).View().Reward.Gold, 135)
}

func TestHintsAreTrueAndTellPathsApart(t *testing.T) {
	c := rules(t)
	hints := map[string]string{
		"Skirmish": "swarm, open ground, Gold", "Crossfire": "swarm, open ground, parts", "Throne": "a crusher, 1 foe, open ground, Gold",
		"Holdout": "brutes, survive 4 rounds, open ground, Gloom, cards", "Lair": "a crusher, 2 foes, open ground, Gold",
		"Shrine": "a shrine, risk to health, health", "Peddler": "a stranger, a price, parts",
	}
	for seed := range 6 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)})
		for floor := 1; floor <= 10; floor++ {
			paths := p.reach(floor, view.ScreenPath).View().Path.Paths
			if len(paths) != 2 || slices.Equal(paths[0].Hint, paths[1].Hint) {
				t.Fatalf("floor %d has the paths %v", floor, paths)
			}
			p.do(nth(command.Choose, seed%2))
			p.until(func() bool { return p.here != variant{} })
			v, hint := p.View(), strings.Join(paths[seed%2].Hint, ", ")
			has := func(role view.Role) bool {
				return v.Battle != nil && slices.ContainsFunc(v.Battle.Units, func(u view.Unit) bool { return u.Role == role })
			}
			same(t, "a vault", strings.Contains(hint, "a vault"), has(view.RoleGuardian))
			same(t, "a rival", strings.Contains(hint, "a rival"), has(view.RoleRival))
			same(t, "features on floor", oneIf(has(view.RoleGuardian))+oneIf(has(view.RoleRival)), oneIf(floor == 3 || floor == 5 || floor == 7))
			if v.Shop == nil {
				same(t, "the hint", strings.NewReplacer("a vault, ", "", "a rival, ", "").Replace(hint), hints[v.Run.Track[floor-1].Name])
			} else if n := len(lists.Filter(v.Shop.Stock, func(w view.Ware) bool { return w.Part != nil })); !strings.Contains(hint, phrase.Count(n, "part")) {
				t.Fatalf("%q is the hint of a shop with %d parts", hint, n)
			}
		}
	}
}

func TestTwinsAreToldApartByName(t *testing.T) {
	c := rules(t, `encounter.twin = { map = "meadow", waves = [{ enemies = ["shard", "shard"] }, { enemies = ["shard", "block"] }] }`,
		`floor.one.encounters = ["skirmish", "twin"]`)
	names := lists.Map(start(t, c, state.Plan{}).paths, func(p view.Path) string { return p.Hint[1] })
	same(t, "names", slices.Sorted(slices.Values(names)), []string{"Skirmish", "Twin"})
}

func TestNoVariantIsRepeatedNeedlessly(t *testing.T) {
	c := rules(t)
	e := c.Encounters
	floors := []*def.Floor{
		{Encounters: []*def.Encounter{e["skirmish"], e["crossfire"], e["holdout"], e["practice"]}},
		{Encounters: []*def.Encounter{e["skirmish"], e["crossfire"]}},
	}
	for seed := range 30 {
		same(t, "distinct variants", len(union(nil, slices.Concat((&secret{seed: rng.Seed(seed)}).plainPaths(c, floors)...))), 4)
	}
}

func TestOtherChoicesLeaveLaterFloorsAlone(t *testing.T) {
	c := rules(t)
	later := func(first int) (seen []any) {
		p := start(t, c, state.Plan{Seed: "same"})
		p.do(nth(command.Choose, first))
		p.reach(1, view.ScreenReward).do(nth(command.Choose, first))
		for floor := 2; floor <= 10; floor++ {
			seen = append(seen, p.reach(floor, view.ScreenPath).paths)
			p.until(func() bool { return p.here != variant{} })
			if seen = append(seen, p.here, p.Stock); p.battle != nil {
				seen = append(seen, spoils(p))
			}
		}
		return seen
	}
	same(t, "later floors", later(0), later(1))
}

func TestEachNoveltyGetsOneLine(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	v := p.reach(1, view.ScreenBattle).View()
	same(t, "the first floor's exits", lists.Map(v.Battle.Exits, func(e view.Exit) view.ExitKind { return e.Kind }), []view.ExitKind{view.Portal, view.ReserveLift})
	p.until(p.Over)
	same(t, "novelties", lists.Map(p.events(event.Novelty), func(e event.Event) string { return e.Name }),
		[]string{"The portal", "Timed lifts", "A vault", "A rival"})
}

func TestAFaultEndsTheRun(t *testing.T) {
	c := rules(t)
	p := start(t, c, state.Plan{}).reach(1, view.ScreenBattle)
	smite := slices.Index(cardNames(p.View().Battle.Hand), "Smite")
	effect := &c.Cards["smite"].Effects[0]
	effect.Do = def.DoApply // with no status
	if err := p.Apply(nth(command.Play, smite), nil); err != nil {
		t.Fatal(err)
	}
	effect.Do = def.DoDamage
	if exit := exitOf(p); exit.Ending != def.Died || !exit.Fault || !strings.Contains(p.Fault, "nil pointer") || p.Stack == "" {
		t.Fatalf("it ended as %+v, with the fault %q", exit, p.Fault)
	}
	same(t, "deaths", p.Statistics()[def.TallyDeaths], 0)
	same(t, "the result, restored", reloaded(t, c, p.Run).Result(), p.Result())
}

func TestBadPlansAreRefused(t *testing.T) {
	c := rules(t)
	same(t, "starts", Starts(c, c.Levels["plain"], 7), []int{1, 2, 3, 5, 7})
	for _, test := range []struct {
		plan state.Plan
		want command.Reason
	}{
		{state.Plan{Floor: 5, Checkpoint: 4}, command.Locked}, {state.Plan{Floor: 4, Checkpoint: 9}, command.Unmet},
		{state.Plan{Floor: 11, Checkpoint: 11}, command.NoSuch}, {state.Plan{Floor: -1}, command.NoSuch}, {state.Plan{Seed: "\x1b[2J"}, command.Unmet},
		{state.Plan{Mode: view.ModeSandbox}, command.NoSuch}, {state.Plan{Mode: view.ModeTutorial, Stage: 2}, command.NoSuch},
	} {
		var refusal command.Refusal
		if _, err := New(c, test.plan, nil); !errors.As(err, &refusal) || refusal.Reason != test.want {
			t.Errorf("%+v: %v, want %v", test.plan, err, test.want)
		}
	}
}

func TestTheGhost(t *testing.T) {
	c := rules(t)
	same(t, "with no best run", start(t, c, state.Plan{}).ghost(), nil)
	p := start(t, c, state.Plan{Ghost: []int{20, 21}}).reach(2, view.ScreenPath)
	same(t, "ahead", *p.View().Run.Ghost, 20-p.Turns())
	p.reach(2, view.ScreenBattle)
	for p.Turns() < 24 {
		p.winAt(2).do(does(command.EndTurn))
	}
	same(t, "behind", *p.View().Run.Ghost, 21-p.Turns())
}

func TestADeepStartEarnsItsShareOfTheBossBonus(t *testing.T) {
	c := rules(t)
	for floor, want := range map[int]int{1: 500, 7: 366, 10: 300} {
		p := start(t, c, state.Plan{Floor: floor, Checkpoint: floor})
		same(t, "the boss's reward", p.rewardOf(p.track[9]), want)
	}
}
