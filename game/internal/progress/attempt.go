package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
)

// Attempt is a run's ledger. It is a value: its lists are replaced, never
// changed in place, so a plain copy is independent of the original.
type Attempt struct {
	level *def.Level
	// starting is what is left of the starting Gold, which is neither found nor spent.
	starting gold
	// purse is the found Gold that is still carried.
	purse        gold
	found, spent gold
	// bank is what skills can still draw on, and drawn what they have.
	bank, drawn gold
	skills      []Skill
	finds       []Find

	ended bool
	exit  Exit
}

// Skill is a skill at a level, from 1.
type Skill struct {
	Def   *def.Skill
	Level int
}

// Exit is how an Attempt ends.
type Exit struct {
	Ending def.Ending
	// Floor is where, from 1. A lift moves the checkpoint up to it.
	Floor int
	// Bonus is the Depth Bonus, in percent. A death ignores it.
	Bonus int
	// Pocket is how many finds a death keeps.
	Pocket int
	// Fault marks a death that the game caused. It costs no life.
	Fault bool
}

// Begin opens the ledger of a run, with its starting Gold and the bank that skills can draw on.
func Begin(level *def.Level, starting, bank int) Attempt {
	return Attempt{level: level, starting: gold{}.plus(starting), bank: gold{}.plus(bank)}
}

// Level returns the level that is attempted.
func (a *Attempt) Level() *def.Level { return a.level }

// Gold returns all that is carried, with what is left of the starting Gold.
func (a *Attempt) Gold() int { return a.purse.plus(a.starting.n).n }

// Found returns the Gold found so far, sales and event gains included.
func (a *Attempt) Found() int { return a.found.n }

// Spent returns the Gold spent so far, event losses and the bank's share of skills included.
func (a *Attempt) Spent() int { return a.spent.n }

// Bank returns what skills can still draw on, after carried Gold.
func (a *Attempt) Bank() int { return a.bank.n }

// Skills returns those bought, each at the level reached. The caller must not change them.
func (a *Attempt) Skills() []Skill { return a.skills }

// Exit returns how the Attempt ended, if it has.
func (a *Attempt) Exit() (exit Exit, ended bool) { return a.exit, a.ended }

// FindGold records Gold found. After the end it is ignored.
func (a *Attempt) FindGold(n int) {
	if !a.ended {
		a.purse, a.found = a.purse.plus(n), a.found.plus(n)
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

// CheckSkill says why a skill that is at a level, zero if not owned, cannot be raised for a price.
func (a *Attempt) CheckSkill(skill *def.Skill, level, price int) command.Refusal {
	if no := checkRaise(skill, level); no.Refused() {
		return no
	}
	return a.afford(price, a.bank.plus(a.Gold()).n)
}

// BuySkill raises a skill from a level to the next, paying from carried Gold and then the bank.
func (a *Attempt) BuySkill(skill *def.Skill, level, price int) command.Refusal {
	no := a.CheckSkill(skill, level, price)
	if !no.Refused() {
		a.pay(price)
		a.skills = withSkill(a.skills, Skill{skill, level + 1})
	}
	return no
}

// End closes the ledger. A second ending is refused.
func (a *Attempt) End(exit Exit) command.Refusal {
	if a.ended {
		return errRunEnded
	}
	a.ended, a.exit = true, exit
	return command.Refusal{}
}

var errRunEnded = command.Refusal{Reason: command.Ended, What: "The run"}

func (a *Attempt) afford(price, have int) command.Refusal {
	switch {
	case a.ended:
		return errRunEnded
	case price > have:
		return needsGold(price, have)
	default:
		return command.Refusal{}
	}
}

// pay takes a price that can be afforded.
func (a *Attempt) pay(price int) {
	take := func(from *gold) int {
		n := min(max(price, 0), from.n)
		from.n, price = from.n-n, price-n
		return n
	}
	take(&a.starting)
	carried, drawn := take(&a.purse), take(&a.bank)
	a.spent, a.drawn = a.spent.plus(carried).plus(drawn), a.drawn.plus(drawn)
}

// checkRaise says why a skill at a level has no next one.
func checkRaise(skill *def.Skill, level int) command.Refusal {
	switch {
	case level < len(skill.Prices):
		return command.Refusal{}
	case len(skill.Prices) == 1:
		return command.Refusal{Reason: command.NoUpgrade, What: skill.Name}
	default:
		return command.Refusal{Reason: command.AtTopLevel, What: skill.Name}
	}
}

// withSkill returns a new list in which the skill has its new level.
func withSkill(skills []Skill, s Skill) []Skill {
	i := slices.IndexFunc(skills, func(have Skill) bool { return have.Def == s.Def })
	if i < 0 {
		return append(slices.Clip(skills), s)
	}
	skills = slices.Clone(skills)
	skills[i] = s
	return skills
}
