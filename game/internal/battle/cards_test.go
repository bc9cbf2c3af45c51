package battle

import (
	"slices"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// dealt stages a battle in which the hand is as listed and the other piles are empty.
func dealt(t *testing.T, rows, toml string, hand ...def.ID) *scene {
	t.Helper()
	s := stage(t, staging{rows: rows, toml: toml})
	s.f.Hand = s.cards(hand...)
	s.f.Derive()
	return s
}

func (s *scene) cards(ids ...def.ID) []*def.Card {
	return lists.Map(ids, func(id def.ID) *def.Card { return s.f.Content.Cards[id] })
}

// holding stages a battle in which the diver holds a relic with these hooks.
func holding(t *testing.T, rows, hooks string, deck ...def.ID) *scene {
	t.Helper()
	return stage(t, staging{rows: rows, deck: deck, toml: "relic.charm.glyph = 'c'\nrelic.charm.hooks = [" + hooks + "]", adjust: func(setup *Setup, _ *Start) {
		setup.Held = []def.Held{{Name: "Charm", Passive: &setup.Content.Relics["charm"].Passive, Rank: 1}}
	}})
}

func (s *scene) choose(i int) *scene {
	s.t.Helper()
	return s.must(command.Command{Do: command.Choose, Index: i})
}

func (s *scene) options() string {
	return strings.Join(lists.Map(s.View().Options, func(o view.Option) string { return o.Label }), ", ")
}

func (s *scene) saved() *scene {
	s.t.Helper()
	restored, err := s.reopened(untouched)
	equal(s.t, "the error on restoring", err, nil)
	return restored
}

func (s *scene) fork() *scene {
	fork := &scene{Battle: s.clone(), t: s.t, setup: s.setup}
	fork.Hide()
	return fork
}

func keysOf(cards []*def.Card) string { return strings.Join(lists.Map(cards, (*def.Card).Key), " ") }

func TestAnXCardSpendsAllOfItsResource(t *testing.T) {
	s := dealt(t, "@B", `card.toss = { x = true, cost = 1, resource = "coin", target = "enemy", effects = [{ do = "damage", plus = 2, per = "spent" }] }`, "toss", "toss")
	coin, health := s.has(def.PayTowers), s.at(1).Health
	equal(t, "the price", s.View().Hand[0].Price(), "X Coin")
	equal(t, "health", s.cast("toss", 1).at(1).Health, health-2*coin)
	equal(t, "energy", s.has(def.PayCards), 3)
	s.refuses(command.Command{Do: command.Play, At: pos(1, 0)}, command.NeedsMore)
}

func TestInnateFleetingAndReturningCards(t *testing.T) {
	s := stage(t, staging{rows: "@...B", deck: append(slices.Repeat([]def.ID{"strike"}, 40), "first", "again"), toml: `
card.first = { innate = true, fleeting = true, effects = [{ do = "armour", amount = 1 }] }
card.again = { innate = true, returns = true, cost = 1, effects = [{ do = "armour", amount = 1 }] }`})
	equal(t, "armour", s.cast("again", 0).cast("again", 0).f.Diver().Armour, 2)
	equal(t, "the exhausted", keysOf(s.end(1).f.Gone), "first")
}

func TestThePlayerPicksEachDiscardAcrossAQuit(t *testing.T) {
	s := dealt(t, "@..B", `
card.sift.effects = [{ do = "discard", amount = 2, then = [{ do = "armour", amount = 1, if = { is = "card", type = "attack" } }] }, { do = "steps", amount = 1 }]
card.slip = { unplayable = true, hooks = [{ on = "discard", effects = [{ do = "energy", amount = 2 }] }] }`, "sift", "strike", "slip", "strike", "plan")
	equal(t, "the options", s.cast("sift", 0).options(), "Strike, Slip, Plan")
	s = s.choose(1).saved()
	equal(t, "the question", s.View().Question, "Sift: discard a card")
	equal(t, "energy", s.has(def.PayCards), 5)
	equal(t, "the hand", keysOf(s.choose(0).f.Hand), "strike plan")
	equal(t, "armour", s.f.Diver().Armour, 1)
	equal(t, "steps", s.has(def.PaySteps), 3)
}

func TestLookingAtTheTopShowsOnlyThatAndOnlyOncePlayed(t *testing.T) {
	s := dealt(t, "@..B", `card.peek.effects = [{ do = "fetch", pile = "draw", top = 2, amount = 1, up_to = true }]`, "peek")
	s.f.Draw = s.cards("strike", "plan", "dilemma", "guard")
	fork := s.fork().cast("peek", 0)
	equal(t, "a fork's hold", fork.f.Hold, view.HoldNone)
	equal(t, "cards that a fork cannot see", fork.f.Fork.Unseen, 1)

	equal(t, "the options", s.cast("peek", 0).options(), "Strike, Plan, No more")
	equal(t, "revealed", s.Revealed(), true)
	equal(t, "the draw pile of a fork", keysOf(s.fork().f.Draw), "strike plan dilemma guard")
	s = s.saved().choose(1)
	equal(t, "the hand", keysOf(s.f.Hand), "plan")
	equal(t, "the draw pile of a later fork", keysOf(s.fork().f.Draw), "dilemma guard strike")
}

func TestFetchingTellsNothingOfTheOrderAndLeavesWhatEarns(t *testing.T) {
	s := dealt(t, "@..B", `
card.seek.effects = [{ do = "fetch", pile = "draw", amount = 1 }, { do = "fetch", pile = "exhausted" }]
card.dose.effects = [{ do = "heal", amount = 1 }]`, "seek")
	s.f.Draw, s.f.Gone = s.cards("strike", "plan", "guard"), s.cards("dose", "strike")
	equal(t, "the options", s.cast("seek", 0).options(), "Guard, Plan, Strike")
	equal(t, "the hand", keysOf(s.choose(0).f.Hand), "guard strike")
}

func TestAForkDiscardsWhatItDrewWithoutAsking(t *testing.T) {
	s := dealt(t, "@..B", `card.cycle.effects = [{ do = "draw", amount = 2 }, { do = "discard", amount = 1 }]`, "cycle", "strike")
	s.f.Draw = s.cards("plan", "guard")
	equal(t, "the hand", s.fork().cast("cycle", 0).f.HandSize(), 2)
}

func TestTheWinningBlowStillEarnsGrowthAndGold(t *testing.T) {
	s := dealt(t, "@S", `card.reap = { target = "enemy", effects = [
  { do = "damage", amount = 99, plus = 1, per = "growth" }, { do = "grow", amount = 2, if = { is = "dead" } }, { do = "gold", amount = 7 },
] }`, "reap").cast("reap", 1)
	equal(t, "won", s.f.Won, true)
	equal(t, "Gold", s.TakeGold(), 7)
	equal(t, "growth", s.saved().f.Growth.Of("card.reap.upgrade.effects"), 2)
}

func TestAChoiceOutsideThePlayersPhaseWaitsThoughItsOwnerDies(t *testing.T) {
	s := stage(t, staging{rows: "@ST../B....", toml: `
enemy.shard.health = 1
enemy.block.moves = [{ kind = "cast", effects = [{ do = "gate" }] }]
enemy.shard.hooks = [{ on = "death", effects = [
  { do = "choice", options = [{ label = "Duck", effects = [{ do = "armour", amount = 2, to = "diver" }] }, { label = "Run" }] }, { do = "steps", amount = 1 },
] }]`})
	equal(t, "the forecast kills it", s.View().Forecast.Fates[1].Dies, true)
	s = s.end(1).saved().saved()
	equal(t, "the turn", s.Turns(), 2)
	equal(t, "armour", s.choose(0).f.Diver().Armour, 2)
	equal(t, "steps", s.has(def.PaySteps), 3)
	equal(t, "units", len(s.f.Units), 3)
}

func TestOnlyPayingUsesUpAHookOnACost(t *testing.T) {
	s := holding(t, "@B", `{ on = "card_cost", type = "attack", per_turn = 1, effects = [{ do = "prevent" }] }`, "strike", "strike")
	equal(t, "the cost shown", s.View().Hand[1].Cost, 0)
	equal(t, "energy", s.cast("strike", 1).has(def.PayCards), 3)
	equal(t, "it lit up", s.saw(event.Triggered), true)
	equal(t, "the next cost", s.saved().View().Hand[0].Cost, 1)
}

func TestEachEnemyShrugsOffItsOwnFirstHit(t *testing.T) {
	s := dealt(t, "B@B", `enemy.block.hooks = [{ on = "taking", from = "hit", per_turn = 1, effects = [{ do = "prevent" }] }]`, "strike", "strike", "strike")
	s = s.cast("strike", 0).cast("strike", 2).saved().cast("strike", 2)
	equal(t, "the one hit once is whole", s.at(0).Health, s.at(0).MaxHealth)
	equal(t, "the one hit twice is hurt", s.at(2).Health < s.at(2).MaxHealth, true)
}

func TestGoldThatAHookWouldTakeIsInTheForecast(t *testing.T) {
	s := holding(t, "@B", `{ on = "hurt", effects = [{ do = "gold", amount = -15 }] }`)
	s.SetGold(10)
	equal(t, "the Gold forecast", s.View().Forecast.Gold, -10)
	equal(t, "the Gold lost", s.end(1).TakeGold(), -10)
}

func TestAPreventedDeathIsInTheForecast(t *testing.T) {
	s := holding(t, "@B", `{ on = "dying", limit = 1, effects = [{ do = "prevent" }, { do = "heal", amount = 1 }] }`)
	s.f.Diver().Health = 1
	forecast := s.View().Forecast
	equal(t, "fatal", forecast.Fatal, false)
	equal(t, "it lights up", slices.ContainsFunc(forecast.Events, func(e event.Event) bool { return e.Kind == event.Triggered && e.Name == "Charm" }), true)
	equal(t, "health", s.end(1).Health(), 2)
}
