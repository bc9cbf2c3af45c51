package effect

import (
	"slices"
	"strconv"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

var _ = define(def.DoGold, verb{
	about: "Gives or takes Gold.",
	needs: keys("amount"), traits: def.Helps | def.LeavesBattleAlone | def.Lasts, paidFrom: def.CountGold, sentence: saysGain("Gold"),
	inBattle: func(a action, u *state.Unit) { a.ChangeGold(a.amount(u)) },
	inRun:    func(d Diver, _ *def.Effect, n int) { d.ChangeGold(n) },
	hint:     func(e *def.Effect) hint { return either(gives(e), hintGold, hintPrice) },
})

var _ = define(def.DoPart, verb{
	about: "Gives a part: the one named, or one from the biome's pools.",
	takes: keys("part", "rarity"), traits: def.LeavesBattleAlone, hint: always(hintParts),
	sentence: func(w wording) string {
		if w.Part != nil {
			return "Gain the part " + w.Part.Name
		}
		return w.fill("Gain a part{rarity}")
	},
	inRun: func(d Diver, e *def.Effect, _ int) { d.GainPart(e.Part, e.Rarity) },
	rolls: func(e *def.Effect) bool { return e.Part == nil },
})

var _ = define(def.DoLosePart, verb{
	about: "Takes loose parts that were found or bought, the commonest first.",
	needs: keys("amount"), traits: def.Unsigned | def.Harms | def.LeavesBattleAlone, paidFrom: def.CountParts,
	sentence: says("Lose your {n} commonest loose part(s)"), hint: always(hintPrice),
	inRun: func(d Diver, _ *def.Effect, n int) { d.LoseParts(n) },
})

var _ = define(def.DoGear, verb{
	about: "Gives gear: the piece named, or one from the biome's pools.",
	takes: keys("gear", "rarity"), traits: def.LeavesBattleAlone, hint: always(hintGear),
	sentence: func(w wording) string {
		if w.Gear != nil {
			return "Find " + w.Gear.Name
		}
		return w.fill("Find gear{rarity}")
	},
	inRun: func(d Diver, e *def.Effect, _ int) { d.GainGear(e.Gear, e.Rarity) },
	rolls: func(e *def.Effect) bool { return e.Gear == nil },
})

var _ = define(def.DoValuable, verb{
	about: "Gives a valuable from the biome's pools.",
	takes: keys("rarity"), traits: def.LeavesBattleAlone, sentence: says("Find a valuable{rarity}"),
	inRun: func(d Diver, e *def.Effect, _ int) { d.GainValuable(e.Rarity) },
	hint:  always(hintValuables), rolls: always(true),
})

var _ = define(def.DoRelic, verb{
	about: "Gives a relic that the diver lacks: the one named, one from the biome's pools, or with an amount a choice of that many.",
	takes: keys("relic", "rarity", "amount"), most: 4, hint: always(hintRelic),
	check: func(e *def.Effect) (key, fault string) {
		if e.Relic != nil && e.Amount != 0 {
			return "amount", "a choice is of relics from the pools, and cannot name one"
		}
		return "", ""
	},
	sentence: func(w wording) string {
		switch {
		case w.Relic != nil:
			return "Gain the relic " + w.Relic.Name
		case w.Amount > 1:
			return w.fill("Choose one of " + strconv.Itoa(w.Amount) + " relics{rarity}")
		default:
			return w.fill("Gain a relic{rarity}")
		}
	},
	inRun: func(d Diver, e *def.Effect, n int) {
		if n > 1 {
			d.OfferRelics(n, e.Rarity)
		} else {
			d.GainRelic(e.Relic, e.Rarity)
		}
	},
	wasted: func(d Diver, e *def.Effect) command.Refusal {
		if e.Relic != nil {
			return refuseIf(slices.Contains(d.State().Relics, e.Relic), command.Nothing, "You have that relic")
		}
		return refuseIf(!d.RelicsLeft(), command.Nothing, "There is no relic left to find")
	},
	rolls: func(e *def.Effect) bool { return e.Relic == nil && e.Amount <= 1 },
})
