package progress

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/snapshot"
)

// mostBonus bounds a stored Depth Bonus, in percent.
const mostBonus = 1_000_000

// Snapshot returns the Attempt as it is stored.
func (a *Attempt) Snapshot() snapshot.Attempt {
	s := snapshot.Attempt{
		Level: a.level.ID, Starting: a.starting.n, Carried: a.purse.n, Found: a.found.n, Spent: a.spent.n,
		Bank: a.bank.n, Drawn: a.drawn.n, Skills: storeSkills(a.skills),
	}
	for _, f := range a.finds {
		s.Finds = append(s.Finds, storeFind(f))
	}
	if a.ended {
		s.Exit = new(snapshot.Exit(a.exit))
	}
	return s
}

// RestoreAttempt reads a stored Attempt.
func RestoreAttempt(c *def.Content, s snapshot.Attempt, r *snapshot.Reader) Attempt {
	a := Attempt{
		level:    snapshot.Find(r, "level", c.Levels, s.Level),
		starting: gold{r.Count("starting Gold", s.Starting)},
		found:    gold{r.Count("Gold found", s.Found)},
		purse:    gold{r.Within("carried Gold", s.Carried, 0, s.Found)},
		spent:    gold{r.Count("Gold spent", s.Spent)},
		bank:     gold{r.Count("the bank", s.Bank)},
		drawn:    gold{r.Within("Gold drawn from the bank", s.Drawn, 0, s.Spent)},
		skills:   restoreSkills(c, s.Skills, r),
	}
	for _, f := range s.Finds {
		a.finds = append(a.finds, restoreFind(c, f, r))
	}
	// Prices may have changed since it was stored.
	slices.SortStableFunc(a.finds, func(x, y Find) int { return y.Price() - x.Price() })
	if s.Exit != nil {
		a.ended, a.exit = true, Exit(*s.Exit)
		r.Count("the last floor", s.Exit.Floor)
		r.Within("the Depth Bonus", s.Exit.Bonus, 0, mostBonus)
	}
	return a
}

func storeFind(f Find) snapshot.Kept {
	if f.Gear != nil {
		return snapshot.Kept{Gear: f.Gear.ID}
	}
	return snapshot.Kept{Valuable: f.Valuable.ID}
}

func restoreFind(c *def.Content, s snapshot.Kept, r *snapshot.Reader) Find {
	r.Require((s.Gear == "") != (s.Valuable == ""), "a find must be either gear or a valuable")
	if s.Gear != "" {
		return Find{Gear: snapshot.Find(r, "gear", c.Gear, s.Gear)}
	}
	if s.Valuable == "" {
		return Find{Valuable: new(def.Valuable)}
	}
	return Find{Valuable: snapshot.Find(r, "valuable", c.Valuables, s.Valuable)}
}

func storeSkills(skills []Skill) (out []snapshot.SkillLevel) {
	for _, s := range skills {
		out = append(out, snapshot.SkillLevel{ID: s.Def.ID, Level: s.Level})
	}
	return out
}

// MostLevel bounds the stored level of a skill or a piece of gear. One above
// today's top is kept, as content may have changed under it.
const MostLevel = 10

func restoreSkills(c *def.Content, stored []snapshot.SkillLevel, r *snapshot.Reader) (out []Skill) {
	for _, s := range stored {
		out = withSkill(out, Skill{snapshot.Find(r, "skill", c.Skills, s.ID), r.Within("a skill's level", s.Level, 1, MostLevel)})
	}
	return out
}
