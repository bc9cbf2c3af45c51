package progress

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Find is a piece of gear or, if Gear is nil, a valuable.
type Find struct {
	Gear     *def.Gear     `json:"gear,omitempty"`
	Valuable *def.Valuable `json:"valuable,omitempty"`
}

func (f Find) invalid() bool { return (f.Gear == nil) == (f.Valuable == nil) }

// Name returns what it is called.
func (f Find) Name() string {
	if f.Gear != nil {
		return f.Gear.Name
	}
	return f.Valuable.Name
}

// Price returns the worth that ranks it.
func (f Find) Price() int {
	if f.Gear != nil {
		return f.Gear.Price
	}
	return f.Valuable.Price
}

// Take adds a find to the haul and returns its index in Finds. After the end
// it is ignored, and the index is -1.
func (a *Attempt) Take(f Find) int {
	if a.Exit != nil {
		return -1
	}
	i := slices.IndexFunc(a.Finds, func(have Find) bool { return have.Price() < f.Price() })
	if i < 0 {
		i = len(a.Finds)
	}
	a.Finds = slices.Concat(a.Finds[:i], []Find{f}, a.Finds[i:])
	return i
}

// TakeOre adds ore of some worth to the haul. After the end it is ignored.
func (a *Attempt) TakeOre(worth int) {
	if a.Exit == nil {
		a.Ore = a.Ore.Plus(worth)
	}
}

// LeaveOre takes ore of some worth out of the haul.
func (a *Attempt) LeaveOre(worth int) { a.Ore.n = max(a.Ore.n-worth, 0) }

// Pocket returns the finds that a Safe Pocket of so many slots holds.
func (a *Attempt) Pocket(slots int) []Find { return a.Finds[:max(0, min(slots, len(a.Finds)))] }

// AtRisk returns the worth of what a death would lose. With no slots that is the whole haul.
func (a *Attempt) AtRisk(slots int) int {
	worth := a.Carried.Plus(a.Ore.n)
	for _, f := range a.Finds[len(a.Pocket(slots)):] {
		worth = worth.Plus(f.Price())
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
// prompt and the settlement both come from here. The gear, the checkpoint and what
// fleeing forgoes are the caller's to fill in.
func (a *Attempt) Banking(bonus int) view.Banking {
	return view.Banking{Gold: a.Carried.n, Valuables: a.valuables().n, Ore: a.Ore.n, Bonus: bonus, Total: a.Worth(bonus) - a.Drawn.n}
}

// Worth returns carried Gold and valuables, multiplied by a Depth Bonus.
func (a *Attempt) Worth(bonus int) int {
	return int(min(int64(a.valuables().Plus(a.Carried.n).n)*int64(bonus)/100, mostGold))
}

func (a *Attempt) valuables() Gold {
	worth := a.Ore
	for _, f := range a.Finds {
		if f.Gear == nil {
			worth = worth.Plus(f.Price())
		}
	}
	return worth
}
