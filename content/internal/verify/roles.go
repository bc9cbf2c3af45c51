package verify

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/language"
	"lodefall/game/lists"
)

// roles holds the kinds of unit that can play each part in a script. The target is empty for a tile, or nothing.
type roles struct{ self, target, source def.Units }

// findBearers works out who can bear each status. A status's own hooks can pass on others.
func (k *checker) findBearers(sites []site) {
	k.bearers = map[*def.Status]def.Units{}
	hooks := map[*def.Status][]site{}
	for _, s := range sites {
		if s.Owner == def.OwnerStatus {
			hooks[k.Statuses[s.id()]] = append(hooks[k.Statuses[s.id()]], s)
		}
	}
	var follow func([]site)
	follow = func(sites []site) {
		for _, s := range sites {
			k.rolesOf(s).walk(s.at, *s.Script, func(_ key, e *def.Effect, c roles) {
				if picked := c.picks(e); language.Is(e, def.GivesStatus) && picked&^k.bearers[e.Status] != 0 {
					k.bearers[e.Status] |= picked
					follow(hooks[e.Status])
				}
			})
		}
	}
	follow(sites)
}

// holders returns the units that can have a hook.
func (k *checker) holders(s site) def.Units {
	switch s.Owner {
	case def.OwnerStatus:
		return k.bearers[k.Statuses[s.id()]]
	case def.OwnerTower:
		return def.TowerUnit
	case def.OwnerEnemy:
		return unitOf(k.Enemies[s.id()])
	default:
		return def.DiverUnit
	}
}

func unitOf(e *def.Enemy) def.Units {
	if e.Ally {
		return def.AllyUnit
	}
	return def.EnemyUnit
}

func (k *checker) rolesOf(s site) roles {
	switch {
	case s.Hook != nil:
		return hookRoles(s.Hook.On, k.holders(s))
	case s.Card != nil:
		return roles{def.DiverUnit, s.Card.Target.Units(), def.DiverUnit}
	case s.Owner == def.OwnerEnemy:
		return roles{k.holders(s), opponents(k.holders(s)), k.holders(s)}
	case s.Owner == def.OwnerRun:
		return roles{def.DiverUnit, def.DiverUnit, def.DiverUnit}
	case k.Terrains[s.id()].Trap && k.Terrains[s.id()].Symbol == "":
		return roles{def.EnemyUnit, def.EnemyUnit, def.EnemyUnit}
	default:
		return roles{def.AnyUnit, def.AnyUnit, def.AnyUnit}
	}
}

// hookRoles returns the roles of a hook that these units have.
func hookRoles(on def.Trigger, self def.Units) roles {
	spec := on.Spec()
	c := roles{self: self, source: spec.Actor}
	if spec.Heard == def.HeardByActor || spec.Heard == def.HeardByDiver && self&def.DiverUnit == 0 {
		c.source &= self
	}
	switch spec.Target {
	case def.TheHearer:
		c.target = self
	case def.TheActor:
		c.target = spec.Actor
	case def.TheAimedAt:
		c.target = def.TargetUnit.Units()
	case def.TheTile:
	case def.TheOpponent:
		c.target = opponents(c.source)
	}
	if on == def.OnGuarding || on == def.OnTaking {
		c.target = def.AnyUnit
	}
	return c
}

// opponents returns whom these units trade blows with. An enemy's shot hits anyone, and a card can hit a tower.
func opponents(u def.Units) def.Units {
	switch {
	case u&def.EnemyUnit != 0:
		return def.AnyUnit
	case u&def.DiverUnit != 0:
		return def.EnemyUnit | def.TowerUnit
	default:
		return def.EnemyUnit
	}
}

// walk visits a script to its depth, and gives each effect its key and its roles.
func (c roles) walk(at key, script def.Script, visit func(key, *def.Effect, roles)) {
	for i := range script {
		e, at, inner := &script[i], at.item(i), c
		visit(at, e, c)
		if language.Is(e, def.SetsSelf) {
			inner.self = c.picks(e)
		} else if language.Retargets(e) {
			inner.target = c.picks(e)
		}
		if len(e.Then)+len(e.Else) > 0 {
			inner.walk(at.in("then"), e.Then, visit)
			inner.walk(at.in("else"), e.Else, visit)
		}
		for j, o := range e.Options {
			inner.walk(at.in("options").item(j).in("effects"), o.Effects, visit)
		}
	}
}

// picks returns the units that an effect can happen to.
func (c roles) picks(e *def.Effect) def.Units {
	units := c.named(language.Whom(e))
	if e.If != nil && !e.If.Not && !language.Is(e, def.Forks) {
		units &= language.Test(e.If.Is).Of
	}
	return units
}

func (c roles) named(who def.Who) (units def.Units) {
	switch who {
	case def.ToDefault:
		return 0
	case def.ToTarget:
		return c.target
	case def.ToSelf:
		return c.self
	case def.ToSource:
		return c.source
	case def.ToDiver:
		return def.DiverUnit
	case def.ToTowers, def.ToKin, def.ToNearestTower:
		return def.TowerUnit
	case def.ToSummoned:
		return def.AllyUnit
	case def.ToOthers:
		return def.AnyUnit
	case def.ToAllies:
		if c.self&(def.TowerUnit|def.AllyUnit) != 0 {
			units = def.DiverUnit
		}
		if c.self&^def.EnemyUnit != 0 {
			units |= def.TowerUnit | def.AllyUnit
		}
		return units | c.self&def.EnemyUnit
	default:
		return def.EnemyUnit
	}
}

// whom checks that the units an effect picks are there to be picked.
func (k *checker) whom(at key, e *def.Effect, in context) {
	switch {
	case in.scope == def.InRun:
		k.only(e.To != def.ToDefault && e.To != def.ToSelf && e.To != def.ToDiver || e.Within != 0, at, "to", "a battle")
	case !e.Around.Single():
		k.fail(at.in("around"), "expected self, target, source or diver, found %q", e.Around)
	case e.To == def.ToKin && !in.kin:
		k.fail(at.in("to"), noKin)
	case in.card != nil:
		if wanted := aimFor(e); wanted != nil && !slices.Contains(wanted, in.target) {
			names := lists.Map(wanted, def.Target.String)
			k.fail(at, `the card's target is %q, but this %q needs one of %s; change "target", or say whom with "to"`, in.target, e.Do, strings.Join(names, ", "))
		}
	}
}

// aimFor returns the targets of a card with which an effect can work, or nil if it needs none.
func aimFor(e *def.Effect) []def.Target {
	anything := []def.Target{def.TargetTile, def.TargetEnemy, def.TargetTower, def.TargetUnit, def.TargetAlly, def.TargetWall, def.TargetAnywhere}
	switch atTarget := language.Whom(e) == def.ToTarget; {
	case language.Is(e, def.NeedsTile), language.Is(e, def.TakesTile) && atTarget:
		return anything
	case !atTarget && (e.To == def.ToLine || e.Around == def.ToTarget):
		return anything
	case !atTarget, language.Is(e, def.Forks):
		return nil
	default:
		return slices.DeleteFunc(anything, func(t def.Target) bool { return t.Units()&suitedUnits(e.Do) == 0 })
	}
}

func suitedUnits(v def.Verb) def.Units { return cmp.Or(language.Verb(v).Suits, def.AnyUnit) }
