package run

import (
	"fmt"
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// bare leaves no loot on the floors, so that a haul is only what the test knows of.
const bare = `
tuning.loot.drops = 0
encounter = { skirmish.lean = "cards", crossfire.lean = "cards" }
boon.nerve.stats.depth_bonus = 0
`

func exitOf(p *player) progress.Exit { return *p.Attempt.Exit }

func TestALiftBanksEndsAndMovesTheCheckpoint(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).winAt(3)
	p.grant(p.gear("boots"))
	p.Attempt.Take(progress.Find{Valuable: p.content.Valuables["agate"]})
	promise := p.board()
	same(t, "gear", findNames(promise.Gear), []string{"Boots"})
	same(t, "the promise", promise, view.Banking{Gold: 300, Valuables: 50, Bonus: 116, Total: 406, Gear: promise.Gear, Checkpoint: 3})
	same(t, "banked", p.Result().Banked, promise)
	same(t, "the exit", exitOf(p), progress.Exit{Ending: def.Extracted, Floor: 3, Bonus: 116, Pocket: 1})
	same(t, "Gold banked", p.Statistics()[def.TallyGoldBanked], 406)
}

func TestThePortalNeitherBanksNorEnds(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).winAt(3)
	on := *p.View().Run.Portal
	same(t, "the prompt", on, view.Onward{Bonus: 124, Worth: 372, Next: def.FloorShop, Safe: true, Adds: 24, Cleared: on.Cleared})
	v := p.reach(4, view.ScreenAssembly).View().Run
	same(t, "ended", p.Attempt.Exit != nil, false)
	same(t, "at risk, depth and bonus", []int{v.AtRisk, v.Depth, v.Bonus}, []int{300, 3, 124})
	same(t, "exits in Assembly", v.Lift == nil && v.Portal == nil, true)
	same(t, "the descent", p.events(event.Descended)[2], event.Event{Kind: event.Descended, Amount: 116, Left: 124})
}

func TestDeathKeepsOnlyThePocket(t *testing.T) {
	p := start(t, rules(t, bare, `floor.two.encounters = ["skirmish", "crossfire"]`), state.Plan{}).reach(2, view.ScreenPath)
	p.grant(p.gear("cap"), p.gear("lamp"), p.gear("boots"), def.Effect{Do: def.DoDamage, Amount: 999})
	same(t, "pocketed", lists.Map(p.events(event.Pocketed), func(e event.Event) string { return e.Name }), []string{"Cap", "Lamp"})
	same(t, "at risk", p.View().Run.AtRisk, 90+40+200)
	p.reach(2, view.ScreenBattle)
	for !p.Over() {
		p.do(does(command.EndTurn))
	}
	res := p.Result()
	same(t, "the exit", exitOf(p), progress.Exit{Ending: def.Died, Floor: 2, Bonus: 100, Pocket: 1})
	same(t, "banked", res.Banked, view.Banking{})
	same(t, "lost Gold, with no reward for a lost fight", res.LostGold, 90)
	same(t, "kept and lost", [][]string{findNames(res.Kept), findNames(res.LostFinds)}, [][]string{{"Lamp"}, {"Boots", "Cap"}})
	same(t, "the floor", res.Track[1].State, view.FloorFailed)
	same(t, "a cause", res.Cause != "", true)
}

func TestGivingUpIsADeath(t *testing.T) {
	p := start(t, rules(t), state.Plan{}).reach(3, view.ScreenAssembly)
	p.do(does(command.GiveUp))
	same(t, "the ending", exitOf(p).Ending, def.Died)
	same(t, "its cause and fault", []string{p.Cause, p.Fault}, []string{"giving up", ""})
	same(t, "the furthest floor", p.Result().Floor, 2)
}

func TestFleeingForgoesTheRewardAndAStep(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).reach(3, view.ScreenBattle)
	promise := p.board()
	same(t, "the promise", promise, view.Banking{Gold: 180, Bonus: 108, Total: 194, Checkpoint: 3, Forgoes: 120, Fleeing: true})
	same(t, "banked", p.Result().Banked, promise)
	same(t, "escapes", p.Statistics()[def.TallyEscapes], 1)
}

func TestAFloorWithNoBoardOffersBothExits(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).reach(4, view.ScreenExit)
	same(t, "legal", p.Legal(nil), []command.Command{does(command.Descend), does(command.Lift)})
	promise := *p.View().Run.Lift
	p.do(does(command.Lift))
	same(t, "banked", p.Result().Banked, promise)
	same(t, "bonus and checkpoint", []int{promise.Bonus, promise.Checkpoint}, []int{124, 3})
}

func TestOnlyTheBossPortalClears(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).winAt(10)
	same(t, "clears", p.View().Run.Portal.Clears, true)
	byLift := &player{TB: t, Run: p.Clone()}
	byLift.board()
	same(t, "the lift's ending", exitOf(byLift).Ending, def.Extracted)
	p.until(p.Over)
	res := p.Result()
	same(t, "the portal's ending", res.Ending, def.Cleared)
	same(t, "the boss", res.Boss, "Monolith")
	same(t, "the capped bonus", res.Banked.Bonus, 160)
}

func TestWhatDescendingKeepsAndResets(t *testing.T) {
	c := rules(t, `tuning.loot.magnet = 6`, `tuning.enemy.wake_range = 5`,
		`floor.two = { vault = 100 }`, `map.meadow.rows = """
		. . . . . . . . . . . . 1
		. . R . . . . . . . . . 2
		. P @ L . G . . . . . . 3
		. . . . . . . . . r . . 4
		z . . . . . . . . . . . V"""`)
	c.Boons = def.Table[def.Boon]{"light_feet": c.Boons["light_feet"]}
	p := start(t, c, state.Plan{}).reach(2, view.ScreenAssembly)
	p.grant(p.gear("charm"), def.Effect{Do: def.DoDamage, Amount: 100}, def.Effect{Do: def.DoBuff, Buff: c.Buffs["vigour"]})
	p.do(nth(command.Wear, 0))
	p.reach(2, view.ScreenBattle).do(command.Command{Do: command.Build, At: def.Pos{X: 2, Y: 3}}, step(def.Right))
	before := p.winAt(2).View()
	same(t, "the key", before.Battle.Key && before.Run.Portal.LosesKey, true)
	p.until(func() bool { return !p.Check(does(command.Descend)).Refused() })
	before, kills := p.View(), p.Statistics()[def.TallyKills]
	after := p.reach(3, view.ScreenBattle).View()

	kept := func(v *view.Run) []any {
		return []any{v.Gold, v.Finds, v.AtRisk, v.Health, v.Salves, v.Worn, v.Buffs, v.Deck, v.Designs, v.Track[0]}
	}
	same(t, "what is kept", kept(after.Run), kept(before.Run))
	same(t, "boons", after.Run.Boons[0].Rank, 2)
	same(t, "kills", p.Statistics()[def.TallyKills], kills)
	same(t, "health on the board", after.Battle.Units[0].Health, before.Run.Health)

	b := after.Battle
	same(t, "the clock and Coin", []int{b.Turn, b.Coin}, []int{1, 8})
	same(t, "the key and victory", b.Key || b.Won, false)
	same(t, "the diver's tile", b.Units[0].At, def.Pos{X: 2, Y: 2})
	has := func(role view.Role) bool {
		return slices.ContainsFunc(b.Units, func(u view.Unit) bool { return u.Role == role })
	}
	same(t, "a tower, and a new guardian", []bool{has(view.RoleTower), has(view.RoleGuardian)}, []bool{false, true})
	same(t, "a new vault", slices.ContainsFunc(b.Loot, func(l view.Loot) bool { return l.Kind == view.LootVault }), true)
	same(t, "the line about the key", slices.ContainsFunc(p.events(event.Novelty), func(e event.Event) bool { return e.Name == "A lost key" }), true)
}

func TestBoonsComeOneOfEachFamily(t *testing.T) {
	c := rules(t)
	bodies := map[bool]map[string]bool{true: {}, false: {}}
	for seed := range 40 {
		low := seed%2 == 0
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)}).reach(4, view.ScreenExit)
		p.Boons, p.AddedHealth = nil, 0
		p.sumPassives()
		p.Health = 160 - oneIf(low)
		descent := p.reach(5, view.ScreenBoon).View().Boon
		same(t, "families", lists.Map(descent.Boons, func(b view.Boon) def.Family { return b.Family }), []def.Family{def.Body, def.Edge, def.Greed})
		same(t, "the bonus before", descent.Before, 124)
		bodies[low][descent.Boons[0].Name] = true
	}
	same(t, "Body boons under 40% health, and at it", []int{len(bodies[true]), len(bodies[false])}, []int{1, 3})
}

func TestThePortalsPromiseOfAHealIsKept(t *testing.T) {
	c := rules(t)
	for seed := range 8 {
		p := start(t, c, state.Plan{Seed: fmt.Sprint(seed)}).reach(4, view.ScreenExit)
		p.Health = 100
		same(t, "the promise", p.View().Run.Portal.Heal, true)
		p.do(does(command.Descend))
		p.Health = 300
		p.reach(5, view.ScreenBoon).do(nth(command.Choose, 0))
		same(t, "health", p.Health, 310)
	}
}

func TestBoonsAddUp(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	for floor, id := range []def.ID{"nerve", "deep_pocket", "nerve", "deep_pocket"} {
		p.reach(floor+2, view.ScreenBoon).Choice = []*def.Boon{p.content.Boons[id]}
		same(t, "copies held", p.View().Boon.Boons[0].Rank, floor/2)
		p.do(nth(command.Choose, 0))
	}
	v := p.View().Run
	same(t, "bonus and pocket", []int{v.Bonus, v.PocketSlots}, []int{100 + 32 + 10, 3})
}

func TestStartingGoldIsNeverBanked(t *testing.T) {
	p := start(t, rules(t, bare, `tuning.track.starting_gold = 500`), state.Plan{}).winAt(1)
	same(t, "carried", p.View().Run.Gold, 590)
	same(t, "banked", p.board().Total, 90)
}

func TestOnlyAFirstClearBanks(t *testing.T) {
	for _, mode := range []view.Mode{view.ModeReplay, view.ModeDaily} {
		p := start(t, rules(t), state.Plan{Mode: mode, Checkpoint: 2}).reach(4, view.ScreenShop)
		p.grant(p.gear("boots"))
		same(t, "skills for sale", lists.Filter(p.View().Shop.Stock, func(w view.Ware) bool { return w.Skill != nil }), nil)
		p.do(does(command.Leave), does(command.Lift))
		b := p.Result().Banked
		same(t, "total, gear and checkpoint", []int{b.Total, len(b.Gear), b.Checkpoint}, []int{0, 0, 2})
	}
}

func TestTheBareTrack(t *testing.T) {
	c := rules(t, `tuning.dive.enabled = false`)
	p := start(t, c, state.Plan{})
	p.until(func() bool {
		v := p.View()
		if v.Screen == view.ScreenBoon || v.Screen == view.ScreenExit || v.Run.Diving || v.Run.Bonus != 100 || v.Run.PocketSlots != 0 ||
			v.Run.Lift != nil && v.Run.Floor < 10 || v.Battle != nil && len(v.Battle.Exits) != 1 {
			t.Fatalf("the dive shows on the %v screen of floor %d", v.Screen, v.Run.Floor)
		}
		return p.Over()
	})
	b := p.Result().Banked
	same(t, "banked", b.Total, b.Gold+b.Valuables)
	same(t, "starts", Starts(c, c.Levels["plain"], 10), []int{1})
}
