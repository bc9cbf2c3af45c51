package effect

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// Diver is what an event, a boon or a hook acts on: the diver between battles.
type Diver interface {
	State() *state.Dive
	MaxHealth() int
	Gold() int
	Depth() int
	SalveCap() int
	// DeckSize counts the signature cards too.
	DeckSize() int
	DeckFull() bool
	LooseParts() []state.OwnedPart
	// CanPick reports whether any card can be upgraded, or removed.
	CanPick(command.Do) bool
	CardsOnOffer() bool
	// RelicsLeft reports whether the pools hold a relic that the diver lacks.
	RelicsLeft() bool

	// Designs counts those that are complete.
	Designs() int
	// Call is the hook that is running, if one is.
	Call() state.Call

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
	// Ask queues a question for the player.
	Ask(kind state.AskKind, least def.Rarity)
	OfferRelics(n int, least def.Rarity)
	Choose(*def.Effect)
	// GainPart, GainGear and GainRelic roll one from the pools when given nil.
	GainPart(part *def.Part, least def.Rarity)
	GainGear(gear *def.Gear, least def.Rarity)
	GainRelic(relic *def.Relic, least def.Rarity)
	GainValuable(least def.Rarity)
	GainBuff(*def.Buff)
	Cure()
	// LoseParts takes loose parts that were found or bought, the commonest first.
	LoseParts(n int)
	SetFlag(flag *def.Flag, on bool)
	// Grow adds to the growth of the entry that a script belongs to.
	Grow(script def.Address, by int)
}

// OnRun runs a script between battles. Nothing there can hold it up.
func OnRun(script def.Script, d Diver) {
	for i := range script {
		if e := &script[i]; Is(e, def.Forks) || Holds(e.If, d) {
			verbs[e.Do].inRun(d, e, amountInRun(e, d))
		}
	}
}

func amountInRun(e *def.Effect, d Diver) int {
	if e.Plus == 0 {
		return e.Amount
	}
	return scaledAmount(e, counts[e.Per].inRun(d))
}

// Holds tests a condition between battles. No condition always holds.
func Holds(c *def.Condition, d Diver) bool {
	return c == nil || tests[c.Is].inRun(d, c) != c.Not && Holds(c.And, d)
}

// Rolls reports whether an effect between battles draws on luck.
func Rolls(e *def.Effect) bool { return verbs[e.Do].rolls != nil && verbs[e.Do].rolls(e) }

// MayCost reports whether an effect between battles takes what the diver may not have.
func MayCost(e *def.Effect) bool {
	return verbs[e.Do].paidFrom != def.CountNothing && (Is(e, def.Harms) || e.Amount < 0 || e.Plus < 0)
}

// Cost returns how much of something a script is sure to take.
func Cost(script def.Script, d Diver, of def.Count) (total int) {
	for i := range script {
		if e := &script[i]; verbs[e.Do].paidFrom == of && Holds(e.If, d) {
			total += max(either(Is(e, def.Harms), 1, -1)*amountInRun(e, d), 0)
		}
	}
	return total
}

func gives(e *def.Effect) bool { return e.Amount > 0 || e.Amount == 0 && e.Plus > 0 }

// Hurts reports whether an effect between battles is a price or a risk.
func Hurts(e *def.Effect) bool {
	v := &verbs[e.Do]
	return v.hint(e).isRisk() || v.paidFrom != def.CountNothing && !gives(e)
}

// Wasted says why a script that has something to give could give nothing now.
func Wasted(script def.Script, d Diver) (why command.Refusal) {
	useful := script.Any(func(e *def.Effect) bool {
		v, no := &verbs[e.Do], command.Refusal{}
		switch {
		case v.neutral || Hurts(e):
			return false
		case !Holds(e.If, d):
			no = command.Refusal{Reason: command.Unmet, What: ConditionText(e.If)}
		case e.Plus != 0 && slices.Contains(v.needs, "amount") && amountInRun(e, d) <= 0:
			no = command.Refusal{Reason: command.Nothing, What: "It would give nothing now"}
		case v.wasted != nil:
			no = v.wasted(d, e)
		}
		why = cmp.Or(why, no)
		return !no.Refused()
	})
	return either(useful, command.Refusal{}, why)
}

func refuseIf(refused bool, reason command.Reason, what string) command.Refusal {
	return either(refused, command.Refusal{Reason: reason, What: what}, command.Refusal{})
}
