package progress

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/show"
	"lodefall/game/view"
)

// Find is a piece of gear or, if Gear is nil, a valuable.
type Find struct {
	Gear     *def.Gear
	Valuable *def.Valuable
}

// Price returns the worth that ranks it.
func (f Find) Price() int {
	if f.Gear != nil {
		return f.Gear.Price
	}
	return f.Valuable.Price
}

// Show returns it as the player sees it when it is found.
func (f Find) Show() view.Find {
	if f.Gear != nil {
		return show.Gear(f.Gear, 1)
	}
	return show.Valuable(f.Valuable)
}

// Take adds a find to the haul and returns its index in Finds. After the end
// it is ignored, and the index is -1.
func (a *Attempt) Take(f Find) int {
	if a.ended {
		return -1
	}
	i := slices.IndexFunc(a.finds, func(have Find) bool { return have.Price() < f.Price() })
	if i < 0 {
		i = len(a.finds)
	}
	a.finds = slices.Concat(a.finds[:i], []Find{f}, a.finds[i:])
	return i
}

// Finds returns this run's finds, the dearest first. The caller must not change them.
func (a *Attempt) Finds() []Find { return a.finds }

// Pocket returns the finds that a Safe Pocket of so many slots holds.
func (a *Attempt) Pocket(slots int) []Find { return a.finds[:max(0, min(slots, len(a.finds)))] }

// AtRisk returns the worth of what a death would lose. With no slots that is the whole haul.
func (a *Attempt) AtRisk(slots int) int {
	worth := a.purse
	for _, f := range a.finds[len(a.Pocket(slots)):] {
		worth = worth.plus(f.Price())
	}
	return worth.n
}

// DepthBonus returns the multiplier, in percent, after so many descents in one
// run. Extra is what the diver's passives add to it and to its cap.
func DepthBonus(t *def.DiveTuning, descents, extra int) int {
	if !t.Enabled.Value {
		return 100
	}
	return max(100, min(100+t.BonusStep.Value*descents, t.BonusCap.Value)+extra)
}

// Banking returns what leaving alive would secure at a Depth Bonus. A lift's
// prompt and the settlement both come from here. The checkpoint and what
// fleeing forgoes are the caller's to fill in.
func (a *Attempt) Banking(bonus int) view.Banking {
	b := view.Banking{Gold: a.purse.n, Valuables: a.valuables().n, Bonus: bonus, Total: a.Worth(bonus) - a.drawn.n}
	for _, f := range a.finds {
		if f.Gear != nil {
			b.Gear = append(b.Gear, f.Show())
		}
	}
	return b
}

// Worth returns carried Gold and valuables, multiplied by a Depth Bonus.
func (a *Attempt) Worth(bonus int) int {
	return int(min(int64(a.valuables().plus(a.purse.n).n)*int64(bonus)/100, mostGold))
}

func (a *Attempt) valuables() (worth gold) {
	for _, f := range a.finds {
		if f.Gear == nil {
			worth = worth.plus(f.Price())
		}
	}
	return worth
}
