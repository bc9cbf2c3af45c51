package run

import (
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func slot(design int, s def.Slot) command.Place {
	return command.Place{Area: command.Grid, Index: design, Slot: s}
}

func inventory(i int) command.Place { return command.Place{Area: command.Inventory, Index: i} }

func repository(i int) command.Place { return command.Place{Area: command.Repository, Index: i} }

func move(from, to command.Place) command.Command {
	return command.Command{Do: command.Move, From: from, To: to}
}

const noParts = `
floor.one.parts = 0
floor.two.parts = 1
`

func emptyHanded(t *testing.T, texts ...string) *player {
	return start(t, rules(t, append([]string{bare, noParts}, texts...)...), state.Plan{}).reach(2, view.ScreenAssembly)
}

func TestOnlyACompleteDesignBringsItsCardAndTower(t *testing.T) {
	p := emptyHanded(t)
	p.grant(p.part("cannon"), p.part("scope"), p.part("anvil"))
	p.do(move(inventory(0), slot(3, def.Muzzle)), move(inventory(1), slot(3, def.Bearing)))
	same(t, "signatures", cardNames(p.View().Run.Deck[4:]), []string{"Overload", "Cold Snap"})
	p.do(move(inventory(2), slot(3, def.Base)), move(slot(0, def.Base), repository(0)))
	v := p.View().Run
	same(t, "signatures", cardNames(v.Deck[4:]), []string{"Cold Snap", "Barrage"})
	same(t, "set bonuses", len(v.Designs[3].Sets), 2)
	towers := p.reach(2, view.ScreenBattle).View().Battle.Designs
	same(t, "towers", lists.Map(towers, func(d view.Design) string { return d.Name }), []string{"Frost", "Cannon"})
	p.refuses(move(repository(0), slot(0, def.Base)), command.NotNow)
}

func TestPartsTradePlaces(t *testing.T) {
	p := emptyHanded(t)
	p.grant(p.part("cannon"), p.part("anvil"))
	p.do(move(inventory(0), slot(0, def.Muzzle)), move(slot(0, def.Bearing), slot(1, def.Bearing)))
	v := p.View().Run
	same(t, "parts", []string{v.Designs[0].Name, v.Inventory[0].Name, v.Designs[0].Parts[def.Bearing].Name}, []string{"Cannon", "Lance", "Ring"})
	p.refuses(move(inventory(1), slot(0, def.Muzzle)), command.WrongSlot)
	p.refuses(move(slot(0, def.Muzzle), inventory(1)), command.WrongSlot)
	p.refuses(move(inventory(1), inventory(1)), command.Unmet)
	for _, nowhere := range []command.Place{inventory(-1), inventory(12), repository(1), slot(4, def.Base), slot(0, 3), {Area: 9}} {
		p.refuses(move(inventory(1), nowhere), command.NoSuch)
		p.refuses(move(nowhere, inventory(5)), command.NoSuch)
	}
}

func TestOverflowGoesToTheRepository(t *testing.T) {
	p := emptyHanded(t)
	p.grant(slices.Repeat([]def.Effect{p.part("ring")}, 15)...)
	same(t, "the repository", len(p.View().Run.Repository), 3)
	p.do(move(repository(1), slot(2, def.Bearing)))
	same(t, "the repository", len(p.View().Run.Repository), 2)
	smaller := reloaded(t, rules(t, `tuning.assembly.inventory = 4`), p.Run).View().Run
	same(t, "with fewer cells", []int{len(smaller.Inventory), len(smaller.Repository)}, []int{4, 10})
}

func TestAssemblyOpensWithNoPartsAndShowsThePaths(t *testing.T) {
	p := emptyHanded(t, `tuning.assembly.timed = true`)
	v := p.View().Assembly
	same(t, "seconds", v.Seconds, 60)
	p.refuses(does(command.Leave), command.NotNow)
	p.do(does(command.Ready))
	same(t, "paths", p.View().Path.Paths, v.Next)
}

func TestOptionalAssemblyOpensOnlyForANewPart(t *testing.T) {
	p := start(t, rules(t, bare, noParts, `tuning.assembly.mandatory = false`), state.Plan{})
	var opened []int
	p.until(func() bool {
		if p.Screen() == view.ScreenAssembly {
			opened = append(opened, p.Floor)
		}
		return p.Floor == 5 && p.battle != nil
	})
	same(t, "opened before floors", opened, []int{3, 4})
}

func TestFoundGearReplacesTheLoadoutsAndNeverHeals(t *testing.T) {
	c := rules(t, bare)
	p := start(t, c, state.Plan{Loadout: []state.Worn{{Gear: c.Gear["cap"]}}}).reach(2, view.ScreenAssembly)
	p.grant(p.gear("helmet"))
	p.Health = 100
	for _, want := range []int{405, 402, 405} {
		p.do(nth(command.Wear, 0))
		v := p.View().Run
		same(t, "health, its maximum and pieces worn", []int{v.Health, v.MaxHealth, len(v.Worn)}, []int{100, want, 1})
		same(t, "worn", v.Finds[0].Worn, want == 405)
	}
	p.refuses(nth(command.Wear, 1), command.NoSuch)
	p.grant(def.Effect{Do: def.DoValuable, Rarity: def.Red})
	p.refuses(nth(command.Wear, 0), command.Unmet)
}
