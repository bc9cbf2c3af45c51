package run

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
)

// harms reports whether an effect between battles is a price or a risk.
func harms(e *def.Effect) bool {
	return e.Do == def.DoSalve && !gives(e) || slices.ContainsFunc(risks, func(o omen) bool { return o.fits(e) })
}

// futile says why a script that has something to give could give nothing now.
func (r *Run) futile(script def.Script) (why command.Refusal) {
	fruitful := script.Any(func(e *def.Effect) bool {
		if harms(e) || e.Do == def.DoSay || e.Do == def.DoWhen || e.Do == def.DoChance {
			return false
		}
		no := r.wasted(e)
		why = cmp.Or(why, no)
		return !no.Refused()
	})
	if fruitful {
		return allowed
	}
	return why
}

// wasted says why a gift would come to nothing.
func (r *Run) wasted(e *def.Effect) command.Refusal {
	subject := &actor{run: r}
	nothing := func(what string) command.Refusal { return command.Refusal{Reason: command.Nothing, What: what} }
	switch {
	case !effect.Holds(e.If, subject):
		return command.Refusal{Reason: command.Unmet, What: e.If.Describe()}
	case e.Plus != 0 && e.Do != def.DoAddCard && effect.AmountOf(e, subject) <= 0:
		return nothing("It would give nothing now")
	case e.Do == def.DoHeal && r.Health >= r.maxHealth():
		return command.Refusal{Reason: command.FullHealth}
	case e.Do == def.DoSalve && r.Salves >= r.salveCap():
		return command.Refusal{Reason: command.Full, What: "salves"}
	case e.Do == def.DoUpgradeCard && !r.canPick(command.UpgradeCard):
		return nothing("You have no card to upgrade")
	case e.Do == def.DoRemoveCard && !r.canPick(command.RemoveCard):
		return nothing("You have no card to spare")
	case e.Do == def.DoCure && subject.Count(def.CountDebuffs) == 0:
		return nothing("You have no debuff to end")
	case (e.Do == def.DoAddCard || e.Do == def.DoOfferCards) && len(r.Deck) >= mostCards:
		return command.Refusal{Reason: command.Full, What: "cards"}
	case e.Do == def.DoOfferCards && len(r.pool.Cards) == 0:
		return nothing("There are no cards to be had here")
	default:
		return allowed
	}
}
