package run

import (
	"fmt"
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func (p *player) ware(kind string) int {
	return slices.IndexFunc(p.Stock, func(w state.Ware) bool { return wareKind(w) == kind })
}

func sell(from command.Place) command.Command { return command.Command{Do: command.Sell, From: from} }

func TestTheTwoTiersOfShop(t *testing.T) {
	c := rules(t)
	for floor, want := range map[int][]def.Rarity{4: {def.White, def.Green}, 8: {def.White, def.Green, def.Blue, def.Purple, def.Red}} {
		var stocked []def.Rarity
		for seed := range 40 {
			r := start(t, c, state.Plan{Seed: fmt.Sprint(seed)})
			r.Floor = floor
			stocked = union(stocked, lists.Map(r.rollStock(variantsOf(r.currentFloor())[seed%2], 0), wareRarity))
		}
		same(t, "rarities", slices.Sorted(slices.Values(stocked)), want)
	}
}

func TestBuying(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).reach(4, view.ScreenShop)
	before := p.View()
	spent := 0
	for _, kind := range []string{"part", "card", "salve"} {
		p.do(nth(command.Buy, p.ware(kind)))
		p.refuses(nth(command.Buy, p.ware(kind)), command.SoldOut)
		spent += before.Shop.Stock[p.ware(kind)].Price
	}
	v := p.View().Run
	same(t, "Gold, cards and salves", []int{v.Gold, len(v.Deck), v.Salves}, []int{300 - spent, len(before.Run.Deck) + 1, 2})
	same(t, "the part", p.loose()[len(p.loose())-1].Piece, p.Stock[0].Part)
	p.grant(gold(-9999))
	p.refuses(nth(command.Buy, 1), command.NeedsMore)
	p.refuses(nth(command.Buy, 99), command.NoSuch)
	p.refuses(nth(command.UpgradeCard, 0), command.NeedsMore)
	same(t, "the ware's refusal", p.View().Shop.Stock[1].Refusal, p.Check(nth(command.Buy, 1)).Error())
}

func TestSalvesAreCapped(t *testing.T) {
	p := start(t, rules(t, `tuning.track.starting_salves = 9`), state.Plan{}).reach(4, view.ScreenShop)
	same(t, "salves", p.Salves, 3)
	p.refuses(nth(command.Buy, p.ware("salve")), command.Full)
}

func TestLeavingWithoutATradeChangesNothing(t *testing.T) {
	p := start(t, rules(t), state.Plan{}).reach(4, view.ScreenShop)
	before := *p.View().Run
	p.do(does(command.Leave))
	after := *p.View().Run
	after.Lift, after.Portal = nil, nil
	same(t, "the run", after, before)
}

func TestServices(t *testing.T) {
	p := start(t, rules(t, bare, `diver.diver.stats.prices = -50`), state.Plan{}).reach(4, view.ScreenShop)
	same(t, "upgrades shown", lists.Map(p.View().Shop.Upgrades, func(c *view.Card) bool { return c != nil }), []bool{true, true, true, true, false, false})
	p.do(nth(command.UpgradeCard, 3))
	p.refuses(nth(command.UpgradeCard, 3), command.NoUpgrade)
	p.refuses(nth(command.RemoveCard, 4), command.Unmet)
	p.do(nth(command.RemoveCard, 0), nth(command.RemoveCard, 0), nth(command.RemoveCard, 0))
	p.refuses(nth(command.RemoveCard, 0), command.NeedsMore)
	same(t, "the deck", cardNames(p.View().Run.Deck)[:2], []string{"Smite+", "Overload"})
	same(t, "Gold", p.gold(), 300-4*30)
}

func TestSellingNeverPaysMoreThanBuying(t *testing.T) {
	p := start(t, rules(t, bare, `tuning.shop.resale = 100`, `buff.haggler.stats.prices = -50`, `buff.haggler.harmful = true`), state.Plan{})
	p.reach(4, view.ScreenShop).grant(def.Effect{Do: def.DoBuff, Buff: p.content.Buffs["haggler"]})
	bought := inventory(len(p.loose()))
	p.do(nth(command.Buy, 0))
	p.grant(def.Effect{Do: def.DoCure})
	p.do(sell(bought))
	same(t, "Gold", p.gold(), 300)
	p.refuses(sell(bought), command.NoSuch)
}

func TestNothingGivenAtTheStartCanBeSold(t *testing.T) {
	p := start(t, rules(t, bare, `tuning.track.starting_gold = 500`), state.Plan{}).reach(4, view.ScreenAssembly)
	p.do(move(slot(0, def.Base), inventory(11)))
	bought := inventory(len(p.reach(4, view.ScreenShop).loose()) - 1)
	p.do(nth(command.Buy, 0))
	for _, place := range []command.Place{inventory(11), slot(1, def.Base), bought} {
		p.refuses(sell(place), command.NotForSale)
	}
	resale, before := p.View().Run.Inventory[0].Resale, p.gold()
	same(t, "a found part's resale", resale, p.content.Grades[p.Inventory[0].Rarity].PartPrice*35/100)
	p.do(sell(inventory(0)))
	same(t, "Gold", p.gold(), before+resale)
}

func TestASkillIsPaidFromGoldAndThenTheBank(t *testing.T) {
	c := rules(t, bare, `skill.toughness.prices = [100, 400, 500]`)
	skills := progress.Skills{{Def: c.Skills["toughness"]}, {Def: c.Skills["savings"], Level: progress.Level{}.Next()}, {Def: c.Skills["spare_salve"]}}
	p := start(t, c, state.Plan{Bank: 39, Skills: skills}).reach(4, view.ScreenShop)
	skill, before := nth(command.Buy, p.ware("skill")), p.View().Run
	p.refuses(skill, command.NeedsMore) // 300 found, 60 at the start and 39 banked
	p.grant(gold(1))
	p.do(skill)
	v := p.View()
	same(t, "Gold, bank, level and maximum health",
		[]int{v.Run.Gold, v.Shop.Bank, v.Run.Skills[0].Rank, v.Run.MaxHealth}, []int{0, 0, 2, before.MaxHealth + 3})
	same(t, "the plan's level", p.Plan().Skills[0].Level.Int(), 1)
	p.do(does(command.GiveUp))
	same(t, "lost", p.Result().LostSkills, []string{"Toughness"})
}

func wareKind(w state.Ware) string {
	kind, _ := describeWare(w)
	return kind
}
