package run

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// atEvent returns a run that has come to an event.
func atEvent(t *testing.T, c *def.Content, id def.ID) *player {
	p := start(t, c, state.Plan{}).reach(6, view.ScreenPath)
	p.do(nth(command.Choose, oneIf(p.junction()[1].Event.ID == id)))
	return p.reach(6, view.ScreenEvent)
}

func TestAnOptionNeedsItsCosts(t *testing.T) {
	c := rules(t)
	p := atEvent(t, c, "peddler")
	p.grant(gold(49 - p.gold()))
	same(t, "refusals", lists.Map(p.View().Event.Options, func(o view.Option) string { return o.Refusal }),
		[]string{"Needs 50 Gold, you have 49", "", "Only if you are under 50% health", ""})
	p.grant(gold(1))
	parts := len(p.loose())
	p.do(nth(command.Choose, 0))
	same(t, "Gold and parts", []int{p.gold(), len(p.loose())}, []int{0, parts + 1})
	p.refuses(nth(command.Choose, 3), command.NotNow)

	p = atEvent(t, c, "shrine")
	p.Health = 5
	p.refuses(nth(command.Choose, 1), command.NeedsMore)
	p.Health = 6
	p.do(nth(command.Choose, 1))
	same(t, "the outcome", p.View().Event.Outcome, []string{"-5 health.", "You gain Vigour."})
	same(t, "steps on the next floor", p.reach(7, view.ScreenBattle).View().Battle.Steps, 3)
}

func TestOneOptionIsAlwaysPossible(t *testing.T) {
	c := rules(t)
	p := atEvent(t, c, "peddler")
	dear := def.Option{Effects: def.Script{gold(-9999)}}
	c.Events["peddler"].Options = []def.Option{dear, dear}
	same(t, "legal", p.Legal(nil), []command.Command{nth(command.Choose, 1)})
	p.do(nth(command.Choose, 1))
	same(t, "Gold", p.gold(), 0)
}

func TestOddsAreShownAndKept(t *testing.T) {
	p := atEvent(t, rules(t), "shrine")
	if text := p.View().Event.Options[2].Text; !strings.Contains(text, "50%") {
		t.Fatalf("%q has no odds", text)
	}
	outcomes := map[string]int{}
	for luck := range 400 {
		again := &player{TB: t, Run: p.Clone()}
		again.Luck = rng.Stream(luck)
		again.do(nth(command.Choose, 2))
		outcomes[fmt.Sprint(again.Outcome)]++
	}
	if won := outcomes["[+60 Gold.]"]; won < 170 || won > 230 || outcomes["[You gain Gloom. You gain Rubble.]"] != 400-won {
		t.Fatal(outcomes)
	}
}

func TestAnEventsQuestionsFollowItsOutcome(t *testing.T) {
	c := rules(t, `event.peddler.options.1.effects = [{ do = "upgrade_card" }, { do = "offer_cards", rarity = "blue" }, { do = "remove_card" }]`)
	p := atEvent(t, c, "peddler")
	p.do(nth(command.Choose, 0))
	same(t, "the outcome", p.View().Event.Outcome, []string{"You may upgrade a card.", "You may take a card.", "You may remove a card."})
	before := p.gold()
	p.do(does(command.Leave))
	p.refuses(nth(command.RemoveCard, 0), command.NotNow)
	p.do(nth(command.UpgradeCard, 1))
	for _, card := range p.View().Reward.Cards {
		same(t, "Blue or better", card.Rarity >= def.Blue, true)
	}
	p.do(does(command.Skip))
	same(t, "the pick", *p.View().Pick, view.Pick{Remove: true})
	p.do(nth(command.RemoveCard, 0))
	same(t, "the deck", cardNames(p.View().Run.Deck[:3]), []string{"Smite+", "Smite", "Smite"})
	same(t, "Gold", p.gold(), before)
	same(t, "the screen", p.Screen(), view.ScreenExit)
}

func TestScriptsKeepTheDiverWithinBounds(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	p.grant(def.Effect{Do: def.DoDamage, Amount: 9999}, def.Effect{Do: def.DoSalve, Amount: 9}, def.Effect{Do: def.DoMaxHealth, Amount: 5})
	same(t, "health, its maximum and salves", []int{p.Health, p.maxHealth(), p.Salves}, []int{6, 405, 3})
	p.grant(def.Effect{Do: def.DoMaxHealth, Amount: -9999}, def.Effect{Do: def.DoSalve, Amount: -9}, def.Effect{Do: def.DoHeal, Amount: 9})
	same(t, "health, its maximum and salves", []int{p.Health, p.maxHealth(), p.Salves}, []int{1, 1, 0})
}

func TestTheSandboxIsOneBattleThatNeverBanks(t *testing.T) {
	c := rules(t)
	design := tower.PartsOf([]*def.Part{c.Parts["cannon"], c.Parts["ring"], c.Parts["anvil"]})
	p := start(t, c, state.Plan{Mode: view.ModeSandbox, Encounter: c.Encounters["lair"], Deck: []*def.Card{c.Cards["smite"]}, Designs: []tower.Parts{design}})
	v := reloaded(t, c, p.Run).View()
	same(t, "the deck", cardNames(v.Run.Deck), []string{"Smite", "Barrage"})
	same(t, "exits and floors", []int{len(v.Battle.Exits), len(v.Run.Track)}, []int{0, 1})
	same(t, "diving", v.Run.Diving || v.Run.Lift != nil || v.Run.Portal != nil, false)
	p.until(p.Over)
	same(t, "the ending", exitOf(p).Ending, def.Cleared)
	same(t, "banked", p.Result().Banked.Total, 0)
}

func TestTheTutorialGoesThroughItsStages(t *testing.T) {
	p := start(t, rules(t, `encounter.practice.deck = ["smite"]`), state.Plan{Mode: view.ModeTutorial})
	same(t, "the lesson", *p.View().Lesson, view.Lesson{Name: "First Steps", Stage: 1, Stages: 2, Prompt: "Take a step."})
	p.do(step(def.Down))
	same(t, "the prompt", p.View().Lesson.Prompt, "Break the Shard.")
	p.do(does(command.Undo))
	same(t, "the prompt, undone", p.View().Lesson.Prompt, "Take a step.")
	p.do(nth(command.Play, 0))
	same(t, "the next stage", p.View().Lesson.Prompt, "Board a lift.")
	p.do(nth(command.Play, 0), step(def.Up), does(command.Lift))
	same(t, "the ending", exitOf(p).Ending, def.Cleared)
	same(t, "banked", p.Result().Banked.Total, 0)
}

func TestGrantsOnABoard(t *testing.T) {
	p := start(t, rules(t), state.Plan{})
	p.Health = 100
	p.reach(1, view.ScreenBattle).grant(def.Effect{Do: def.DoHeal, Amount: 7})
	p.grant(gold(5))
	v := p.View()
	same(t, "health, health on the board, and Gold", []int{v.Run.Health, v.Battle.Units[0].Health, v.Run.Gold}, []int{107, 107, 5})
	same(t, "more maximum health", p.Grant(def.Script{{Do: def.DoMaxHealth, Amount: 1}}, nil).Reason, command.Unmet)
}

func TestAnEventPaysNothingForPartsGivenAtTheStart(t *testing.T) {
	p := start(t, rules(t), state.Plan{Floor: 5, Checkpoint: 5}).reach(5, view.ScreenPath)
	p.do(does(command.Assemble), command.Command{Do: command.Move, To: command.Place{Area: command.Repository}})
	p.grant(p.part("cannon"), def.Effect{Do: def.DoGold, Plus: 15, Per: def.CountParts})
	same(t, "loose parts, and Gold", []int{len(p.loose()), p.gold()}, []int{4, 15})
}

func TestLosingMaximumHealthTellsOfTheHealthToo(t *testing.T) {
	p, loss := start(t, rules(t), state.Plan{}), def.Effect{Do: def.DoMaxHealth, Amount: -7}
	same(t, "the cost shown", effect.RunText(def.Script{loss}), "Lose 7 health and maximum health.")
	p.grant(loss)
	same(t, "the outcome", lists.Map(p.log.Events, outcomeLine), []string{"-7 maximum health.", "-7 health."})
}

func TestAnOptionThatCanGiveNothingIsRefused(t *testing.T) {
	const price = `{ do = "gold", amount = -1 }, `
	for effects, want := range map[string]string{
		price + `{ do = "salve", amount = 2 }`:                                         "No room for more salves",
		price + `{ do = "upgrade_card" }`:                                              "You have no card to upgrade",
		price + `{ do = "remove_card" }`:                                               "You have no card to spare",
		price + `{ do = "cure" }, { do = "say", text = "There." }`:                     "You have no debuff to end",
		price + `{ do = "chance", amount = 50, then = [{ do = "heal", amount = 5 }] }`: "You are at full health",
		price + `{ do = "gold", plus = 9, per = "debuffs" }`:                           "It would give nothing now",
		price + `{ do = "heal", amount = 5 }, { do = "valuable" }`:                     "",
		`{ do = "heal", amount = 5 }`:                                                  "You are at full health",
	} {
		p := atEvent(t, rules(t, `event.peddler.options = [{ label = "Pay", effects = [`+effects+`] }, { label = "Leave" }]`), "peddler")
		p.Health, p.Salves, p.Deck = p.maxHealth(), p.salveCap(), []*def.Card{p.Deck[0].Upgraded}
		same(t, effects, p.View().Event.Options[0].Refusal, want)
	}
}

func TestRefusingWhatGivesNothingForcesNoPrice(t *testing.T) {
	p := atEvent(t, rules(t, `event.peddler.options = [
		{ label = "Rest", effects = [{ do = "heal", amount = 5 }] },
		{ label = "Dig", effects = [{ do = "damage", amount = 5 }, { do = "valuable" }] },
	]`), "peddler")
	p.Health = p.maxHealth()
	same(t, "legal", p.Legal(nil), []command.Command{nth(command.Choose, 0), nth(command.Choose, 1)})
}
