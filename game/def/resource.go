package def

import (
	"cmp"
	"slices"
)

// Resource is something that a diver spends in a battle.
type Resource struct {
	Entry
	Pays    []Payment `toml:"pays" max:"4" doc:"What it pays for. The tuning's figures for these, and the diver's, are added to start and income."`
	Refill  Refill    `toml:"refill,required" doc:"How it comes back: turn sets it to its income; waves adds its income until the last wave has entered; keep adds its income every turn; cooldown is ready at zero, is set to the price by use, and falls by one a turn."`
	Start   int       `toml:"start" min:"0" max:"999" doc:"How much a battle starts with."`
	Income  int       `toml:"income" min:"-99" max:"99" doc:"How much a turn brings."`
	Most    int       `toml:"most" min:"0" max:"999" doc:"The most that can be held; 0 is no limit."`
	Default bool      `toml:"default" doc:"A diver has it unless one of its own resources pays for the same."`
}

// Payment is something that a resource pays for.
//
// enum Pay
type Payment uint8

// What has to be paid for.
const (
	PayCards Payment = iota
	PaySteps
	PayDash
	PayTowers
	// PaymentCount is how many there are.
	PaymentCount = iota
)

// Refill is how a resource comes back.
//
// enum Refill
type Refill uint8

// The ways to come back.
const (
	RefillTurn Refill = iota
	RefillWaves
	RefillKeep
	RefillCooldown
)

// ResourcesOf returns a diver's own resources, and the defaults that pay for
// what those do not: the payers first, in the order of the payments. A nil diver has the defaults.
func (c *Content) ResourcesOf(d *Diver) []*Resource {
	var all []*Resource
	if d != nil {
		all = slices.Clone(d.Resources)
	}
	for _, r := range c.Resources.Sorted() {
		replaced := slices.ContainsFunc(all, func(own *Resource) bool {
			return own == r || slices.ContainsFunc(r.Pays, own.PaysFor)
		})
		if r.Default && !replaced {
			all = append(all, r)
		}
	}
	first := func(r *Resource) Payment { return slices.Min(append([]Payment{PaymentCount}, r.Pays...)) }
	slices.SortStableFunc(all, func(a, b *Resource) int { return cmp.Compare(first(a), first(b)) })
	return all
}

// PaysFor reports whether the resource pays for something.
func (r *Resource) PaysFor(p Payment) bool { return slices.Contains(r.Pays, p) }
