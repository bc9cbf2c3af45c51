package effect

import (
	"cmp"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// count is something that an amount can grow with, or that a condition can ask for.
type count struct {
	// These are explained in [def.WordSpec].
	about        string
	needs, takes []string
	of           def.Units

	// phrase follows "per" or a number. {it} is the unit that is counted.
	phrase string
	// reword returns another phrase where that one would be unclear, or else nothing.
	reword func(v voice, unit string) string
	// none replaces "with no" and the phrase.
	none string

	// A count can be used where it has a function.
	inBattle counter
	inRun    func(d Diver) int
}

// counter counts something in a battle, about the unit that an effect has picked.
type counter func(a action, u *state.Unit, k countKeys) int

// countKeys holds the keys of an effect or a condition that say what is counted.
type countKeys struct {
	status   *def.Status
	resource *def.Resource
	cardType *def.CardType
	terrain  *def.Terrain
}

func keysOfEffect(e *def.Effect) countKeys { return countKeys{e.Status, e.Resource, e.Type, e.Terrain} }
func keysOfCondition(c *def.Condition) countKeys {
	return countKeys{c.Status, c.Resource, c.Type, c.Terrain}
}

var counts = [def.CountKinds]count{
	def.CountNothing: {
		about: "Zero.", phrase: "nothing",
		inBattle: anyUnit(func(action) int { return 0 }),
		inRun:    func(Diver) int { return 0 },
	},
	def.CountRank: {
		about: "The rank of what the hook belongs to: stacks, level or copies.", phrase: "rank(s)",
		inBattle: anyUnit(func(a action) int { return a.frame.Rank }),
		inRun:    func(d Diver) int { return d.Call().Rank },
	},
	def.CountAmount: {
		about: "The number that the hook's trigger carries.", phrase: "point(s) of it",
		reword:   func(v voice, _ string) string { return v.amount },
		inBattle: anyUnit(func(a action) int { return a.frame.Amount }),
		inRun:    func(d Diver) int { return d.Call().Amount },
	},
	def.CountTowers: {
		about: "Towers standing.", phrase: "tower(s)",
		inBattle: anyUnit(func(a action) int { return a.Count((*state.Unit).IsTower) }),
	},
	def.CountAllies: {
		about: "Allies standing.", phrase: "ally(s)",
		inBattle: anyUnit(func(a action) int { return a.Count((*state.Unit).IsAlly) }),
	},
	def.CountAdjacentWalls: {
		about: "Walls next to the target.", phrase: "wall(s) beside {it}", of: def.AnyUnit,
		inBattle: func(a action, u *state.Unit, _ countKeys) int { return u.Tiles().Grow().And(a.Walls()).Len() },
	},
	def.CountLaid: {
		about: "Tiles on which the terrain named has been laid, or else traps.", phrase: "{terrain} laid", takes: keys("terrain"),
		inBattle: func(a action, _ *state.Unit, k countKeys) int {
			return lists.Count(a.Laid, func(l view.Laid) bool { return l.Terrain == k.terrain || k.terrain == nil && l.Terrain.Trap })
		},
	},
	def.CountKin: {
		about: "Towers with this card's or tower's Muzzle.", phrase: "{kin}(s)",
		inBattle: anyUnit(func(a action) int { return a.Count(a.isKin) }),
	},
	def.CountEnemies: {
		about: "Enemies awake.", phrase: "foe(s) awake",
		inBattle: anyUnit(func(a action) int { return a.Count((*state.Unit).IsAwake) }),
	},
	def.CountAdjacentEnemies: {
		about: "Enemies next to self.", phrase: "adjacent foe(s)",
		inBattle: anyUnit(func(a action) int { return a.beside((*state.Unit).IsEnemy) }),
	},
	def.CountAdjacentTowers: {
		about: "Towers next to self.", phrase: "adjacent tower(s)",
		inBattle: anyUnit(func(a action) int { return a.beside((*state.Unit).IsTower) }),
	},
	def.CountCovering: {
		about: "Towers that reach the target.", phrase: "tower(s) reaching {it}", of: def.AnyUnit,
		inBattle: func(a action, u *state.Unit, _ countKeys) int { return a.covering(u) },
	},
	def.CountArmour: {
		about: "Self's armour.", phrase: "armour",
		inBattle: anyUnit(func(a action) int { return a.self.Armour }),
	},
	def.CountStacks: {
		about: "The target's stacks of the status named, or of all harmful statuses.", phrase: "{status} on {it}", of: def.AnyUnit, takes: keys("status"),
		inBattle: func(_ action, u *state.Unit, k countKeys) int { return u.Stacks(k.status) },
	},
	def.CountDistance: {
		about: "Steps from self to the target.", phrase: "tile(s) away", of: def.AnyUnit,
		reword: func(v voice, unit string) string {
			if v.card == nil && v.self == you && unit == theTarget {
				return "tile(s) from you"
			}
			return either(unit != it && v.card != nil, "tile(s) to {it}", "")
		},
		inBattle: func(a action, u *state.Unit, _ countKeys) int { return a.self.Distance(u) },
	},
	def.CountLevel: {
		about: "The level of the target, or of self, whichever is a tower.", phrase: "tower level(s)", of: def.AnyUnit,
		reword: func(v voice, unit string) string {
			return either(unit != it && v.selfIsOther(), "tower level(s) of {it}", "")
		},
		inBattle: func(a action, u *state.Unit, _ countKeys) int {
			if u.Role != view.RoleTower {
				u = a.ownTower()
			}
			if u == nil {
				return 0
			}
			return int(u.Level)
		},
	},
	def.CountMoved: {
		about: "Tiles that the diver has moved this turn.", phrase: "tile(s) moved this turn", none: "if you have not moved",
		inBattle: anyUnit(func(a action) int { return a.Moved }),
	},
	def.CountCardsPlayed: {
		about: "Cards played before this one this turn.", phrase: "card(s) played this turn",
		inBattle: anyUnit(func(a action) int { return a.Played - either(a.Playing != nil, 1, 0) }),
	},
	def.CountHand: {
		about: "Cards in the hand, or those of the type named.", phrase: "{cards} in hand", takes: keys("type"),
		inBattle: func(a action, _ *state.Unit, k countKeys) int {
			return either(k.cardType == nil, a.HandSize(), countType(a.Hand, k.cardType))
		},
	},
	def.CountDrawPile: {
		about: "Cards in the draw pile.", phrase: "card(s) in your draw pile",
		inBattle: anyUnit(func(a action) int { return max(len(a.Draw)-a.Fork.Unseen, 0) }),
	},
	def.CountDiscarded: {
		about: "Cards that effects have discarded this turn.", phrase: "card(s) discarded this turn",
		inBattle: anyUnit(func(a action) int { return a.Discarded }),
	},
	def.CountExhausted: {
		about: "Cards that are gone for the floor, or those of the type named.", phrase: "exhausted {cards}", takes: keys("type"),
		inBattle: func(a action, _ *state.Unit, k countKeys) int { return countType(a.Gone, k.cardType) },
	},
	def.CountSpent: {
		about: "On a card, what was paid for it: the X of an X card.", phrase: "energy spent",
		reword: func(v voice, _ string) string {
			if v.card != nil && v.card.Resource != nil {
				return v.card.Resource.Name + " spent"
			}
			return ""
		},
		inBattle: anyUnit(func(a action) int { return a.frame.Amount }),
	},
	def.CountGrowth: {
		about: "What this card or passive has gained by grow in this run.", phrase: "growth",
		inBattle: anyUnit(func(a action) int { return a.Growth.Of(a.e.In) }),
		inRun:    func(d Diver) int { return d.State().Growth.Of(d.Call().Script) },
	},
	def.CountOwnStacks: {
		about: "Self's stacks of the status named, or of all harmful statuses.", phrase: "{status} you have", takes: keys("status"),
		reword:   func(v voice, _ string) string { return either(v.self != you, "{status} it has", "") },
		inBattle: func(a action, _ *state.Unit, k countKeys) int { return a.self.Stacks(k.status) },
	},
	def.CountEnergy: {
		about: "Energy left.", phrase: "energy left",
		inBattle: anyUnit(func(a action) int { return a.Purse(def.PayCards).Amount }),
	},
	def.CountCoin: {
		about: "Coin held.", phrase: "Coin held",
		inBattle: anyUnit(func(a action) int { return a.Purse(def.PayTowers).Amount }),
	},
	def.CountResource: {
		about: "How much the diver holds of the resource named; of a cooldown, the turns until it is ready.", phrase: "{resource}", needs: keys("resource"),
		inBattle: func(a action, _ *state.Unit, k countKeys) int {
			if h := a.Holding(k.resource); h != nil {
				return h.Amount
			}
			return 0
		},
	},
	def.CountOre: {
		about: "Ore drilled in this run.", phrase: "ore drilled this run",
		inBattle: anyUnit(func(a action) int { return a.OreCarried + a.Tally[def.TallyOre] }),
		inRun:    func(d Diver) int { return d.State().Tally[def.TallyOre] },
	},
	def.CountDrilled: {
		about: "Ore drilled in this battle.", phrase: "ore drilled here",
		inBattle: anyUnit(func(a action) int { return a.Tally[def.TallyOre] }),
	},
	def.CountCrits: {
		about: "Crits so far in this battle.", phrase: "crit(s) this battle",
		inBattle: anyUnit(func(a action) int { return a.Tally[def.TallyCrits] }),
	},
	def.CountScrapped: {
		about: "Towers scrapped or lost in this battle.", phrase: "tower(s) scrapped or lost",
		inBattle: anyUnit(func(a action) int { return a.Scrapped }),
	},
	def.CountIntent: {
		about: "The damage of the target's intent.", phrase: "damage {it} intends", of: def.EnemyUnit,
		reword:   func(_ voice, unit string) string { return either(unit == itself, "damage it intends", "") },
		inBattle: func(a action, u *state.Unit, _ countKeys) int { return a.IntentDamage(u) },
	},
	def.CountTurn: {
		about: "The number of the round.", phrase: "round(s) so far",
		inBattle: anyUnit(func(a action) int { return a.Clock + 1 }),
	},
	def.CountHealth: {
		about: "Self's health.", phrase: "health",
		inBattle: anyUnit(func(a action) int { return a.self.Health }),
		inRun:    func(d Diver) int { return d.State().Health },
	},
	def.CountMissingHealth: {
		about: "The health that self lacks.", phrase: "missing health",
		inBattle: anyUnit(func(a action) int { return a.self.MaxHealth - a.self.Health }),
		inRun:    func(d Diver) int { return d.MaxHealth() - d.State().Health },
	},
	def.CountSalves: {
		about: "Salves carried.", phrase: "salve(s)",
		inBattle: anyUnit(func(a action) int { return a.Salves }),
		inRun:    func(d Diver) int { return d.State().Salves },
	},
	def.CountGold:  {about: "Gold carried.", phrase: "Gold", inRun: Diver.Gold, inBattle: anyUnit(func(a action) int { return a.Gold })},
	def.CountDepth: {about: "Floors descended in this run.", phrase: "floor(s) descended", inRun: Diver.Depth},
	def.CountDeck:  {about: "Cards in the deck.", phrase: "card(s) in your deck", inRun: Diver.DeckSize},
	def.CountParts: {
		about: "Loose parts, but for those given at the start.", phrase: "loose part(s) found or bought",
		inRun: SpareParts,
	},
	def.CountFinds: {
		about: "Finds carried.", phrase: "find(s)",
		inRun: func(d Diver) int { return len(d.State().Attempt.Finds) },
	},
	def.CountDesigns: {about: "Complete designs.", phrase: "complete design(s)", inRun: Diver.Designs},
	def.CountDebuffs: {about: "Debuffs carried.", phrase: "debuff(s)", inRun: debuffs},
}

// CountSpec returns what a modder must know of a count.
func CountSpec(which def.Count) def.WordSpec {
	c := &counts[which]
	return def.WordSpec{About: c.about, Scope: scopeOf(c.inBattle != nil, c.inRun != nil), Needs: c.needs, Takes: c.takes, Of: c.of}
}

// anyUnit makes a counter of a function that does not care which unit was picked.
func anyUnit(count func(action) int) counter {
	return func(a action, _ *state.Unit, _ countKeys) int { return count(a) }
}

func (a action) beside(test func(*state.Unit) bool) int {
	return a.Count(func(u *state.Unit) bool { return test(u) && u.Distance(a.self) == 1 })
}

func (a action) covering(u *state.Unit) int {
	reaching, _ := a.Covering(u)
	return reaching
}

func countType(cards []*def.Card, t *def.CardType) int {
	return lists.Count(cards, func(c *def.Card) bool { return ofType(c, t) })
}

func debuffs(d Diver) int {
	return lists.Count(d.State().Buffs, func(b *def.Buff) bool { return b.Harmful })
}

// counted names what is counted, of some unit.
func (v voice) counted(which def.Count, k countKeys, unit string) string {
	c, status := &counts[which], "harmful stack(s)"
	words := c.phrase
	if c.reword != nil {
		words = cmp.Or(c.reword(v, unit), words)
	}
	if k.status != nil {
		status = k.status.Name
	}
	if k.terrain != nil {
		words = phrase.Fill(words, "{terrain}", k.terrain.Name)
	}
	if k.resource != nil {
		words = phrase.Fill(words, "{resource}", k.resource.Name)
	}
	return phrase.Fill(words, "{kin}", cmp.Or(v.kin, "like tower"), "{status}", status, "{terrain}", "trap(s)", "{cards}", cardNoun(k.cardType), "{it}", unit)
}

// SpareParts counts the loose parts that were found or bought.
func SpareParts(d Diver) int {
	return lists.Count(d.LooseParts(), func(p state.OwnedPart) bool { return p.Ceiling > 0 })
}
