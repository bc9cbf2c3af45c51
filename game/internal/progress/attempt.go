package progress

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
)

// Attempt is a run's ledger. It is a value: its lists are replaced, never
// changed in place, so a plain copy is independent of the original.
type Attempt struct {
	Level *def.Level `json:"level"`
	// Starting is what is left of the starting Gold, which is neither found nor spent.
	Starting Gold `json:"starting,omitzero"`
	// Carried is the found Gold that is still carried.
	Carried Gold `json:"carried"`
	// Found counts sales and event gains too; Spent, event losses and the bank's share of skills.
	Found Gold `json:"found"`
	Spent Gold `json:"spent"`
	// Bank is what skills can still draw on, after carried Gold, and Drawn what they have.
	Bank  Gold `json:"bank"`
	Drawn Gold `json:"drawn,omitzero"`
	// Skills are those bought, each at the level reached.
	Skills Skills `json:"skills,omitempty"`
	// Finds holds the dearest first.
	Finds []Find `json:"finds,omitempty"`
	// Ore is the worth of what was drilled. It is banked as valuables are, and cannot be spent.
	Ore Gold `json:"ore,omitzero"`
	// Exit is set once it has ended.
	Exit *Exit `json:"exit,omitempty"`
}

// Exit is how an Attempt ends.
type Exit struct {
	Ending def.Ending `json:"ending"`
	// Floor is where, from 1. A lift moves the checkpoint up to it.
	Floor int `json:"floor"`
	// Bonus is the Depth Bonus, in percent. A death ignores it.
	Bonus int `json:"bonus" max:"1000000"`
	// Pocket is how many finds a death keeps.
	Pocket int `json:"pocket,omitempty"`
	// Fault marks a death that the game caused. It costs no life.
	Fault bool `json:"fault,omitempty"`
}

// Begin opens the ledger of a run, with its starting Gold and the bank that skills can draw on.
func Begin(level *def.Level, starting, bank int) Attempt {
	return Attempt{Level: level, Starting: Gold{}.Plus(starting), Bank: Gold{}.Plus(bank)}
}

// Repair fits a stored Attempt to today's prices, and reports whether its fields agree.
func (a *Attempt) Repair() bool {
	if a.Carried.n > a.Found.n || a.Drawn.n > a.Spent.n || slices.ContainsFunc(a.Finds, Find.invalid) {
		return false
	}
	slices.SortStableFunc(a.Finds, func(x, y Find) int { return y.Price() - x.Price() })
	return true
}

// Gold returns all that is carried, with what is left of the starting Gold.
func (a *Attempt) Gold() int { return a.Carried.Plus(a.Starting.n).n }

// FindGold records Gold found. After the end it is ignored.
func (a *Attempt) FindGold(n int) {
	if a.Exit == nil {
		a.Carried, a.Found = a.Carried.Plus(n), a.Found.Plus(n)
	}
}

// CheckSpend says why carried Gold cannot pay a price.
func (a *Attempt) CheckSpend(price int) command.Refusal { return a.afford(price, a.Gold()) }

// Spend pays from carried Gold, the starting Gold first.
func (a *Attempt) Spend(price int) command.Refusal {
	no := a.CheckSpend(price)
	if !no.Refused() {
		a.pay(price)
	}
	return no
}

// CheckSkill says why a skill's level cannot be bought for a price.
func (a *Attempt) CheckSkill(s Skill, price int) command.Refusal {
	return cmp.Or(s.Exists(), a.afford(price, a.Bank.Plus(a.Gold()).n))
}

// BuySkill buys a skill's level, paying from carried Gold and then the bank.
func (a *Attempt) BuySkill(s Skill, price int) command.Refusal {
	no := a.CheckSkill(s, price)
	if !no.Refused() {
		a.pay(price)
		a.Skills = a.Skills.With(s)
	}
	return no
}

// End closes the ledger. A second ending is refused.
func (a *Attempt) End(exit Exit) command.Refusal {
	if a.Exit != nil {
		return errRunEnded
	}
	a.Exit = &exit
	return command.Refusal{}
}

var errRunEnded = command.Refusal{Reason: command.Ended, What: "The run"}

func (a *Attempt) afford(price, have int) command.Refusal {
	switch {
	case a.Exit != nil:
		return errRunEnded
	case price > have:
		return needsGold(price, have)
	default:
		return command.Refusal{}
	}
}

// pay takes a price that can be afforded.
func (a *Attempt) pay(price int) {
	take := func(from *Gold) int {
		n := min(max(price, 0), from.n)
		from.n, price = from.n-n, price-n
		return n
	}
	take(&a.Starting)
	carried, drawn := take(&a.Carried), take(&a.Bank)
	a.Spent, a.Drawn = a.Spent.Plus(carried).Plus(drawn), a.Drawn.Plus(drawn)
}
