package effect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// test is what a condition can ask.
type test struct {
	// These are explained in [def.WordSpec].
	about string
	needs []string
	of    def.Units

	// phrase follows "if it is", or with has, "if it has".
	phrase func(c *def.Condition) string
	has    bool

	// A test can be used where it has a function.
	inBattle func(a action, c *def.Condition, u *state.Unit) bool
	inRun    func(d Diver, c *def.Condition) bool
}

var tests = [def.TestCount]test{
	def.IsAtLeast: { // its words are its count's
		about: "The count is at least the amount.", needs: keys("count", "amount"), of: def.AnyUnit,
		inBattle: func(a action, c *def.Condition, u *state.Unit) bool {
			return counts[c.Count].inBattle(a, u, keysOfCondition(c)) >= c.Amount
		},
		inRun: func(d Diver, c *def.Condition) bool { return counts[c.Count].inRun(d) >= c.Amount },
	},
	def.IsBelow: {
		about: "Its health is under amount percent.", needs: keys("amount"), of: def.AnyUnit,
		phrase:   func(c *def.Condition) string { return fmt.Sprintf("under %d%% health", c.Amount) },
		inBattle: func(_ action, c *def.Condition, u *state.Unit) bool { return below(u.Health, u.MaxHealth, c.Amount) },
		inRun:    func(d Diver, c *def.Condition) bool { return below(d.State().Health, d.MaxHealth(), c.Amount) },
	},
	def.IsHas: {
		about: "It has the status.", needs: keys("status"), of: def.AnyUnit,
		phrase: func(c *def.Condition) string { return c.Status.Name }, has: true,
		inBattle: func(_ action, c *def.Condition, u *state.Unit) bool { return u.Stacks(c.Status) > 0 },
	},
	def.IsFlanked: {
		about: "A tower that reaches it would crit it.", of: def.EnemyUnit | def.TowerUnit, phrase: is("flanked"),
		inBattle: func(a action, _ *def.Condition, u *state.Unit) bool {
			_, flanking := a.Covering(u)
			return flanking > 0
		},
	},
	def.IsPinned: {
		about: "It is pinned.", of: def.EnemyUnit, phrase: is("pinned"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Pinned },
	},
	def.IsCovered: {
		about: "A tower reaches it.", of: def.AnyUnit, phrase: is("in a tower's reach"),
		inBattle: func(a action, _ *def.Condition, u *state.Unit) bool { return a.covering(u) > 0 },
	},
	def.IsCornered: {
		about: "It stands next to a wall or the board's edge.", of: def.AnyUnit, phrase: is("next to a wall"),
		inBattle: func(a action, _ *def.Condition, u *state.Unit) bool {
			for _, d := range def.Dirs {
				if !a.Ground.Fits(u.Size).Has(u.At.Step(d)) {
					return true
				}
			}
			return false
		},
	},
	def.IsNear: {
		about: "It is within amount steps of the diver.", needs: keys("amount"), of: def.AnyUnit,
		phrase: func(c *def.Condition) string {
			return either(c.Amount == 1, "beside you", fmt.Sprintf("within %d of you", c.Amount))
		},
		inBattle: func(a action, c *def.Condition, u *state.Unit) bool { return u.Distance(a.Diver()) <= c.Amount },
	},
	def.IsAiming: {
		about: "It has locked its aim.", of: def.EnemyUnit, phrase: is("aiming"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return !u.Aim.Empty() },
	},
	def.IsThreatened: {
		about: "It stands on a tile that an enemy has locked.", of: def.AnyUnit, phrase: is("on an aimed tile"),
		inBattle: func(a action, _ *def.Condition, u *state.Unit) bool {
			for i := range a.Units {
				if a.Units[i].Aim.Meets(u.Tiles()) {
					return true
				}
			}
			return false
		},
	},
	def.IsLit: {
		about: "It stands on the lode's lit tile.", of: def.AnyUnit, phrase: is("on the lit tile"),
		inBattle: func(a action, _ *def.Condition, u *state.Unit) bool { return a.OnLit(u) },
	},
	def.IsFlag: {
		about: "The flag is set.", needs: keys("flag"), of: def.DiverUnit,
		phrase: func(c *def.Condition) string { return c.Flag.Name }, has: true,
		inRun: func(d Diver, c *def.Condition) bool { return slices.Contains(d.State().Flags, c.Flag) },
	},
	def.IsDead: {
		about: "It has just been killed.", of: def.AnyUnit, phrase: is("killed"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Dead },
	},
	def.IsBoss: {
		about: "It is a boss.", of: def.EnemyUnit, phrase: is("a boss"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Role == view.RoleBoss },
	},
	def.IsEnemy: {
		about: "It is an enemy.", of: def.EnemyUnit, phrase: is("an enemy"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Side == view.SideEnemy },
	},
	def.IsTower: {
		about: "It is a tower.", of: def.TowerUnit, phrase: is("a tower"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Role == view.RoleTower },
	},
	def.IsAlly: {
		about: "It is an ally.", of: def.AllyUnit, phrase: is("an ally"),
		inBattle: func(_ action, _ *def.Condition, u *state.Unit) bool { return u.Role == view.RoleAlly },
	},
	def.IsOn: {
		about: "It stands on the terrain.", needs: keys("terrain"), of: def.AnyUnit,
		phrase:   func(c *def.Condition) string { return "on " + c.Terrain.Name },
		inBattle: func(a action, c *def.Condition, u *state.Unit) bool { return a.TerrainAt(u.At) == c.Terrain },
	},
	def.IsCard: {
		about: "The card that a hook hears of, or that was just taken from a pile, is of the type.", needs: keys("type"), of: def.AnyUnit,
		phrase:   func(c *def.Condition) string { return someCards(1, c.Type) },
		inBattle: func(a action, c *def.Condition, _ *state.Unit) bool { return ofType(a.frame.About, c.Type) },
	},
	def.IsTagged: {
		about: "It is a tower with a part that has the tag.", needs: keys("tag"), of: def.TowerUnit,
		phrase: func(c *def.Condition) string { return "tagged " + c.Tag.Name },
		inBattle: func(a action, c *def.Condition, u *state.Unit) bool {
			return u.Role == view.RoleTower && a.Designs[u.Design].Has(c.Tag)
		},
	},
}

func is(phrase string) func(*def.Condition) string {
	return func(*def.Condition) string { return phrase }
}

func below(health, most, percent int) bool { return int64(health)*100 < int64(most)*int64(percent) }

// TestSpec returns what a modder must know of a test.
func TestSpec(which def.Test) def.WordSpec {
	t := &tests[which]
	return def.WordSpec{About: t.about, Scope: scopeOf(t.inBattle != nil, t.inRun != nil), Needs: t.needs, Of: t.of}
}

// holds tests a condition of a unit. No condition always holds.
func (a action) holds(c *def.Condition, u *state.Unit) bool {
	return c == nil || tests[c.Is].inBattle(a, c, u) != c.Not && a.holds(c.And, u)
}

// ConditionText says when a condition holds of the diver.
func ConditionText(c *def.Condition) string { return voice{self: you, target: it}.condition(c, you) }

// condition says when a condition holds of a subject.
func (v voice) condition(c *def.Condition, subject string) string {
	text := v.test(c, subject)
	if c.And == nil {
		return text
	}
	// "If it is pinned and flanked" says the subject once.
	more := v.condition(c.And, subject)
	for _, lead := range [...]string{"if " + subject + " is ", "if it is ", "if you are ", "if ", "with "} {
		if rest, ok := strings.CutPrefix(more, lead); ok && strings.HasPrefix(text, lead) {
			return text + " and " + rest
		}
	}
	return text + ", " + more
}

func (v voice) test(c *def.Condition, subject string) string {
	if c.Is == def.IsAtLeast {
		return v.atLeast(c, subject)
	}
	if c.Is == def.IsCard {
		subject = "the card"
	}
	t := &tests[c.Is]
	link := either(subject == you, either(t.has, " have ", " are "), either(t.has, " has ", " is "))
	return either(c.Not, "unless ", "if ") + either(subject == itself, it, subject) + link + t.phrase(c)
}

func (v voice) atLeast(c *def.Condition, subject string) string {
	what := phrase.Plural(v.counted(c.Count, keysOfCondition(c), subject), 0)
	switch {
	case !c.Not:
		return fmt.Sprintf("with %d+ %s", c.Amount, what)
	case c.Amount != 1:
		return fmt.Sprintf("with under %d %s", c.Amount, what)
	default:
		return cmp.Or(counts[c.Count].none, "with no "+what)
	}
}
