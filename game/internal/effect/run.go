package effect

import "lodefall/game/def"

// Diver is what an event or a boon acts on: the diver between battles.
type Diver interface {
	// Count counts one of the things that can be counted in a run.
	Count(def.Count) int
	// Chance rolls so many in a hundred.
	Chance(percent int) bool
	Say(text string)

	// ChangeHealth keeps health between one and its maximum.
	ChangeHealth(by int)
	ChangeMaxHealth(by int)
	// ChangeGold and ChangeSalves take no more than there is.
	ChangeGold(by int)
	ChangeSalves(by int)

	AddCard(*def.Card)
	// OfferCards and PickCard queue a question for the player.
	OfferCards(least def.Rarity)
	PickCard(remove bool)
	// GainPart and GainGear roll one from the pools when given nil.
	GainPart(part *def.Part, least def.Rarity)
	GainGear(gear *def.Gear, least def.Rarity)
	GainValuable(least def.Rarity)
	GainBuff(*def.Buff)
	Cure()
}

// OnRun runs a script between battles. Nothing there can hold it up.
func OnRun(script def.Script, d Diver) {
	for i := range script {
		if e := &script[i]; e.Do == def.DoWhen || Holds(e.If, d) {
			runVerbs[e.Do](d, e, AmountOf(e, d))
		}
	}
}

// AmountOf returns an effect's amount between battles.
func AmountOf(e *def.Effect, d Diver) int {
	if e.Plus == 0 {
		return e.Amount
	}
	return grown(e, d.Count(e.Per))
}

// Holds tests a condition between battles. No condition always holds.
func Holds(c *def.Condition, d Diver) bool {
	if c == nil {
		return true
	}
	if c.Is == def.IsBelow {
		health := d.Count(def.CountHealth)
		return below(health, health+d.Count(def.CountMissingHealth), c.Amount) != c.Not
	}
	return (d.Count(c.Count) >= c.Amount) != c.Not
}

// mostAmount keeps products of amounts far from overflow.
const mostAmount = 1 << 20

func grown(e *def.Effect, count int) int {
	n := e.Amount + e.Plus*min(count/max(e.Every, 1), mostAmount/16)
	return max(-mostAmount, min(n, mostAmount))
}

func below(health, most, percent int) bool { return int64(health)*100 < int64(most)*int64(percent) }

func branch(e *def.Effect, then bool) def.Script {
	if then {
		return e.Then
	}
	return e.Else
}

var runVerbs [def.VerbCount]func(d Diver, e *def.Effect, n int)

// The table is filled here because its branches refer back to it.
func init() {
	runVerbs = [def.VerbCount]func(Diver, *def.Effect, int){
		def.DoDamage:      func(d Diver, _ *def.Effect, n int) { d.ChangeHealth(-max(n, 0)) },
		def.DoHeal:        func(d Diver, _ *def.Effect, n int) { d.ChangeHealth(max(n, 0)) },
		def.DoMaxHealth:   func(d Diver, _ *def.Effect, n int) { d.ChangeMaxHealth(n) },
		def.DoGold:        func(d Diver, _ *def.Effect, n int) { d.ChangeGold(n) },
		def.DoSalve:       func(d Diver, _ *def.Effect, n int) { d.ChangeSalves(n) },
		def.DoSay:         func(d Diver, e *def.Effect, _ int) { d.Say(e.Text) },
		def.DoOfferCards:  func(d Diver, e *def.Effect, _ int) { d.OfferCards(e.Rarity) },
		def.DoUpgradeCard: func(d Diver, _ *def.Effect, _ int) { d.PickCard(false) },
		def.DoRemoveCard:  func(d Diver, _ *def.Effect, _ int) { d.PickCard(true) },
		def.DoPart:        func(d Diver, e *def.Effect, _ int) { d.GainPart(e.Part, e.Rarity) },
		def.DoGear:        func(d Diver, e *def.Effect, _ int) { d.GainGear(e.Gear, e.Rarity) },
		def.DoValuable:    func(d Diver, e *def.Effect, _ int) { d.GainValuable(e.Rarity) },
		def.DoBuff:        func(d Diver, e *def.Effect, _ int) { d.GainBuff(e.Buff) },
		def.DoCure:        func(d Diver, _ *def.Effect, _ int) { d.Cure() },
		def.DoWhen:        func(d Diver, e *def.Effect, _ int) { OnRun(branch(e, Holds(e.If, d)), d) },
		def.DoChance:      func(d Diver, e *def.Effect, n int) { OnRun(branch(e, d.Chance(n)), d) },
		def.DoAddCard: func(d Diver, e *def.Effect, n int) {
			for range copies(n) {
				d.AddCard(e.Card)
			}
		},
	}
}

// copies bounds how many cards one effect adds.
func copies(n int) int { return max(1, min(n, 9)) }
