package verify

import "lodefall/game/def"

// cast says which of a script's units may be the diver.
type cast struct {
	self, target, source bool
	// tower says that self may be a tower, of which the diver is an ally.
	tower bool
}

// earnings holds scripts to the rule that waiting earns nothing: no health, and no Coin.
func (k *checker) earnings(sites []site) {
	borne := statusesOfDiver(k.Content, sites)
	for _, s := range sites {
		if s.Owner == def.OwnerRun || !castOf(k.Content, s, borne).earns(*s.Script) {
			continue
		}
		const rule = "waiting must earn nothing, and this can give the diver health or Coin"
		switch {
		case s.Card != nil:
			if !s.Card.Exhaust {
				k.fail(s.at, "%s: the card needs exhaust = true", rule)
			}
		case s.Hook == nil:
			k.fail(s.at, "%s: an enemy's move or a terrain cannot", rule)
		case s.Hook.On.Spec().Timed:
			k.fail(s.hookKey().in("on"), "%s: %q comes just by waiting", rule, s.Hook.On)
		case s.Hook.Limit == 0:
			k.fail(s.hookKey(), `%s: the hook needs a "limit"`, rule)
		}
	}
}

// statusesOfDiver finds the statuses that can be put on the diver. The others may heal freely.
func statusesOfDiver(c *def.Content, sites []site) map[*def.Status]bool {
	borne := map[*def.Status]bool{}
	for known := -1; known < len(borne); {
		known = len(borne)
		for _, s := range sites {
			castOf(c, s, borne).walk(*s.Script, func(e *def.Effect, toDiver bool) {
				if e.Do == def.DoApply && toDiver {
					borne[e.Status] = true
				}
			})
		}
	}
	return borne
}

func castOf(c *def.Content, s site, borne map[*def.Status]bool) cast {
	switch {
	case s.Card != nil:
		return cast{self: true, source: true}
	case s.Owner == def.OwnerTerrain:
		t := c.Terrains[s.id()]
		enters := t == nil || !t.Trap || t.Symbol != ""
		return cast{self: enters, target: enters, source: enters, tower: enters}
	case s.Hook == nil:
		return cast{target: true}
	}
	who := cast{
		self:  s.Owner == def.OwnerDiver || s.Owner == def.OwnerStatus && borne[c.Statuses[s.id()]],
		tower: s.Owner == def.OwnerTower || s.Owner == def.OwnerStatus,
	}
	switch s.Hook.On {
	case def.OnBattleStart, def.OnBattleEnd, def.OnTurnStart, def.OnTurnEnd:
		who.target, who.source = who.self, true
	case def.OnStep, def.OnDash, def.OnSalve:
		who.target, who.source = true, true
	case def.OnHit, def.OnHurt, def.OnDeath:
		who.target, who.source = s.Owner == def.OwnerEnemy || s.Owner == def.OwnerStatus, who.self
	case def.OnPlay, def.OnKill:
		who.source = who.self || s.Hook.On == def.OnPlay
	default:
	}
	return who
}

func (c cast) earns(script def.Script) (earns bool) {
	c.walk(script, func(e *def.Effect, toDiver bool) {
		switch e.Do {
		case def.DoHeal:
			earns = earns || toDiver
		case def.DoCoin, def.DoAddCard:
			earns = earns || def.Script{*e}.Earns(true)
		default:
		}
	})
	return earns
}

// walk visits a script to its depth, and says of each effect whether it may happen to the diver.
func (c cast) walk(script def.Script, visit func(e *def.Effect, toDiver bool)) {
	for i := range script {
		e := &script[i]
		toDiver, inner := c.picksDiver(e), c
		visit(e, toDiver)
		if e.Do == def.DoEach {
			inner.self, inner.tower = toDiver, !picksEnemies(e.Whom())
		} else if retargets(e) {
			inner.target = toDiver
		}
		inner.walk(e.Then, visit)
		inner.walk(e.Else, visit)
		for _, o := range e.Options {
			inner.walk(o.Effects, visit)
		}
	}
}

func (c cast) picksDiver(e *def.Effect) bool {
	if e.Do != def.DoWhen && e.If != nil && e.If.Is == def.IsEnemy && !e.If.Not {
		return false
	}
	switch e.Whom() {
	case def.ToDiver, def.ToOthers:
		return true
	case def.ToAllies:
		return c.tower
	case def.ToSelf:
		return c.self
	case def.ToTarget:
		return c.target
	case def.ToSource:
		return c.source
	default:
		return false
	}
}

func picksEnemies(who def.Who) bool {
	return who == def.ToEnemies || who == def.ToLine || who == def.ToReached || who == def.ToNearestEnemy
}
