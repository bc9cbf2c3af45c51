package bot

import (
	"math"

	"lodefall/game/view"
)

// judgesExits reports whether the bot decides for itself when to leave.
func (b *Bot) judgesExits(run *view.Run) bool {
	return !b.AlwaysDescend && b.BankAfter == 0 && run.Lift != nil && run.Mode == view.ModeFirstClear
}

// banks reports whether to take the lift from a floor that is won. Guarded says that sleepers bar the way to it.
func (b *Bot) banks(run *view.Run, guarded bool) bool {
	switch {
	case run.Lift == nil || run.Portal.Clears || b.AlwaysDescend:
		return false
	case b.Grab:
		return true
	case !b.judgesExits(run):
		return b.BankAfter > 0 && run.Floor >= b.BankAfter
	}
	o, now := b.outlook(run), float64(run.Lift.Total)
	if guarded {
		now *= o.survival(run.Floor, 2*o.stamina)
	}
	return now > o.onward(run.Floor, o.stamina, o.haul())
}

// flees weighs a fight, whose best line has some score, against a lift that is so many steps away.
func (b *Bot) flees(r *view.Run, score float64, steps int) bool {
	// A best line that scores evenOdds wins half its fights, and of those lost a share can still be fled.
	const evenOdds, fleesLater = -20, 0.2
	if !b.judgesExits(r) {
		return false
	}
	o, haul := b.outlook(r), float64(r.Lift.Total)
	wins := 1 / (1 + math.Exp(-(score-evenOdds)/14))
	after := o.haul() + withLoot*float64(r.Lift.Forgoes)
	onWinning := after*o.bonus(r.Floor) + prize*float64(r.Lift.Forgoes)
	if !r.Portal.Clears {
		onWinning = max(after*o.bonus(r.Floor), o.onward(r.Floor, o.stamina/2, after))
	}
	escapes := 0.95 - 0.06*float64(steps)
	return escapes*haul > wins*onWinning+(1-wins)*fleesLater*haul
}

// raids reports whether the vault is worth waking its guardian for: in good health, before the guardians grow strong.
func (b *Bot) raids(run *view.Run) bool {
	return b.kind == Best && !b.NoMoving && run.Health*10 >= run.MaxHealth*9 && run.Floor*2 <= len(run.Track)
}
