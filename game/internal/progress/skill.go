package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
)

// Skill is a skill at a level.
type Skill struct {
	Def   *def.Skill `json:"id"`
	Level Level      `json:"level"`
}

// Price returns the Gold that the level costs. Past the top, it is that of the top.
func (s Skill) Price() int { return s.Def.Prices[min(s.Level.Int(), len(s.Def.Prices))-1] }

// Exists says why the skill has no such level.
func (s Skill) Exists() command.Refusal {
	switch {
	case s.Level.Int() <= len(s.Def.Prices):
		return command.Refusal{}
	case len(s.Def.Prices) == 1:
		return command.Refusal{Reason: command.NoUpgrade, What: s.Def.Name}
	default:
		return command.Refusal{Reason: command.AtTopLevel, What: s.Def.Name}
	}
}

// Skills are those that are owned. One that is not owned is absent.
type Skills []Skill

func (all Skills) index(skill *def.Skill) int {
	return slices.IndexFunc(all, func(s Skill) bool { return s.Def == skill })
}

// Owned returns a skill at its level, if it is owned.
func (all Skills) Owned(skill *def.Skill) (Skill, bool) {
	if i := all.index(skill); i >= 0 {
		return all[i], true
	}
	return Skill{Def: skill}, false
}

// Next returns a skill at the level that buying it would give.
func (all Skills) Next(skill *def.Skill) Skill {
	s, owned := all.Owned(skill)
	if owned {
		s.Level = s.Level.Next()
	}
	return s
}

// With returns a new list in which each of these skills has its new level.
func (all Skills) With(learnt ...Skill) Skills {
	for _, s := range learnt {
		if i := all.index(s.Def); i >= 0 {
			all = slices.Concat(all[:i], Skills{s}, all[i+1:])
		} else {
			all = append(slices.Clip(all), s)
		}
	}
	return all
}
