package bot

import "lodefall/game/view"

// judgesExits reports whether the bot decides for itself when to leave.
func (b *Bot) judgesExits(run *view.Run) bool {
	return !b.AlwaysDescend && b.BankAfter == 0 && run.Lift != nil && run.Mode == view.ModeFirstClear && b.level(run) != nil
}

// banks reports whether to take the lift from a floor that is won. Guarded says that sleepers bar the way to it.
func (b *Bot) banks(run *view.Run, guarded bool) bool {
	switch {
	case run.Lift == nil || run.Portal.Clears || b.AlwaysDescend:
		return false
	case b.Grab || b.Trick == TrickFlee:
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

// flees weighs a fight against a lift that is so many steps away. Score is that of
// the best line, and output that of the towers that stand.
func (b *Bot) flees(run *view.Run, score, output float64, steps int) bool {
	o := b.outlook(run)
	wins := chance(dot(o.ByOutlook, o.edge(o.ordeal(run.Floor, 1)), o.ByScore, score, o.ByOutput, output))
	escapes := o.style.Escape - float64(o.style.Caught*float64(steps))
	return escapes*float64(run.Lift.Total) > wins*o.worthOf(run.Floor, o.style.Worn*o.stamina, dot(1, o.haul(), o.style.Unlooted, o.gain(run.Floor)))
}

// raids reports whether the vault is worth waking its guardian for: in good health, before the guardians grow strong.
func (b *Bot) raids(run *view.Run) bool {
	return b.kind == Best && !b.NoMoving && run.Health*10 >= run.MaxHealth*9 && run.Floor*2 <= len(run.Track)
}
