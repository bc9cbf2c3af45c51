package verify

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lodefall/game/def"
	"lodefall/game/enum"
	"lodefall/game/language"
)

func entry(name string) def.Entry { return def.Entry{ID: def.ID(strings.ToLower(name)), Name: name} }

var (
	perRank  = def.Script{{Do: def.DoDamage, Plus: 1, Per: def.CountRank, Every: 2}}
	statuses = []*def.Status{
		{Entry: entry("Burn"), Harmful: true},
		{Entry: entry("Haste")},
		{Entry: entry("Mark"), Fade: def.FadeNever},
		{Entry: entry("Fury"), Fade: def.FadeNever, Most: 2, Passive: def.Passive{Stats: def.Stats{def.StatDamage: 1}}},
		{Entry: entry("Roots"), Fade: def.FadeNever, Passive: def.Passive{Stats: def.Stats{def.StatSteady: 1}}},
		{Entry: entry("Thorns"), Fade: def.FadeNever, Passive: def.Passive{Hooks: []def.Hook{{On: def.OnHurt, Effects: perRank}}}},
	}
	terrains = []*def.Terrain{{Entry: entry("Tar")}, {Entry: entry("Ice")}}
	tokens   = []*def.Card{{Entry: entry("Spike")}, {Entry: entry("Dart")}}
	tags     = []*def.Tag{{Entry: entry("Iron")}, {Entry: entry("Glass")}}
	types    = []def.CardType{def.CardAttack, def.CardCurse}
	lance    = &def.Part{Entry: entry("Lance")}
)

// maker makes a card of a tape of numbers, so that a tape with one changed makes a near twin.
type maker struct {
	tape []int
	read int
}

func pick[T any](m *maker, from ...T) T {
	m.read++
	return from[m.tape[(m.read-1)%len(m.tape)]%len(from)]
}

func (m *maker) oneIn(n int) bool { return pick(m, append(make([]bool, n-1), true)...) }

func inBattle[T any](words []T, spec func(T) def.WordSpec) []T {
	return slices.DeleteFunc(words, func(w T) bool { return spec(w).Scope&def.InBattle == 0 })
}

var (
	// Say, wait and gate only stage a card, and its text leaves them out.
	verbs = slices.DeleteFunc(enum.All[def.Verb](), func(v def.Verb) bool {
		return language.Verb(v).Scope&def.InBattle == 0 || language.Is(&def.Effect{Do: v}, def.Hostile|def.Changes|def.NeedsPlay|def.Grows) || v == def.DoSay || v == def.DoWait || v == def.DoGate
	})
	resources     = []*def.Resource{{Entry: entry("Heat")}, {Entry: entry("Air")}}
	counts, tests = inBattle(enum.All[def.Count](), language.Count)[def.CountTowers:], inBattle(enum.All[def.Test](), language.Test)
)

func (m *maker) card() *def.Card {
	c := &def.Card{Entry: entry("X"), Type: pick(m, def.CardSkill, def.CardPower), Target: pick(m, enum.All[def.Target]()...)}
	c.Exhaust, c.Retain, c.Muzzle = m.oneIn(6), m.oneIn(6), pick(m, nil, lance)
	if reach, straight := pick(m, 0, 0, 1, 3), m.oneIn(4); c.Target != def.TargetNone {
		c.Range, c.Straight = reach, straight
	}
	c.Effects = m.script(2)
	return c
}

func (m *maker) script(depth int) (s def.Script) {
	for range pick(m, 1, 1, 2, 2, 3) {
		if len(s) > 0 && m.oneIn(5) {
			s = append(s, s[len(s)-1])
		} else {
			s = append(s, m.effect(depth))
		}
	}
	return s
}

func (m *maker) effect(depth int) def.Effect {
	e := def.Effect{Do: pick(m, verbs...)}
	if nests := pick(m, def.DoEach, def.DoWhen, def.DoChoice); m.oneIn(6) {
		e.Do = nests
	}
	has := func(key string) bool {
		return slices.Contains(language.Verb(e.Do).Needs, key) || slices.Contains(language.Verb(e.Do).Takes, key) && !m.oneIn(3)
	}
	if depth == 0 && language.Is(&e, def.SetsSelf|def.Forks|def.Asks) {
		e.Do = def.DoDamage
	}
	if has("amount") {
		if e.Amount = pick(m, 1, 2, 3, 1, 2, 0, -1, -2); e.Amount == 0 || m.oneIn(4) {
			e.Plus, e.Per, e.Every = pick(m, 1, 2, -1, -2), pick(m, counts...), pick(m, 0, 0, 2)
		}
	}
	if has("to") {
		e.To, e.Within = pick(m, enum.All[def.Who]()...), pick(m, 0, 0, 0, 0, 1, 2)
		e.Around = pick(m, def.ToDefault, def.ToDefault, def.ToDefault, def.ToDefault, def.ToDefault, def.ToTarget, pick(m, def.ToSelf, def.ToSource, def.ToDiver))
	}
	if has("status") || e.Per == def.CountStacks && m.oneIn(2) {
		e.Status = pick(m, statuses...)
	}
	if has("resource") || e.Per == def.CountResource {
		e.Resource = pick(m, resources...)
	}
	if has("if") || m.oneIn(4) {
		e.If = m.condition()
	}
	if has("terrain") {
		e.Terrain = pick(m, terrains...)
	}
	if has("card") {
		e.Card, e.Pile = pick(m, tokens...), pick(m, def.PileHand, def.PileDiscard)
	}
	if slices.Contains(language.Verb(e.Do).Takes, "top") {
		e.Pile, e.Top, e.UpTo = pick(m, enum.All[def.Pile]()...), pick(m, 0, 0, 2), m.oneIn(3)
		e.Type = pick(m, nil, nil, &types[0], &types[1])
	}
	m.branches(&e, has, depth-1)
	return e
}

func (m *maker) branches(e *def.Effect, has func(string) bool, depth int) {
	if has("then") {
		e.Then = m.script(depth)
	}
	if has("else") {
		e.Else = m.script(depth)
	}
	for has("options") && len(e.Options) < 2 {
		e.Options = append(e.Options, def.Option{If: pick(m, nil, nil, m.condition()), Effects: m.script(depth)})
	}
}

func (m *maker) condition() *def.Condition {
	c := &def.Condition{Is: pick(m, def.IsAtLeast, pick(m, tests...), pick(m, tests...)), Not: m.oneIn(3)}
	needs := func(key string) bool { return slices.Contains(language.Test(c.Is).Needs, key) }
	if needs("amount") {
		c.Amount = pick(m, 1, 2)
	}
	if needs("count") {
		c.Count = pick(m, counts...)
	}
	if needs("status") || c.Count == def.CountStacks && m.oneIn(2) {
		c.Status = pick(m, statuses...)
	}
	if c.Count == def.CountResource {
		c.Resource = pick(m, resources...)
	}
	if needs("terrain") {
		c.Terrain = pick(m, terrains...)
	}
	if needs("tag") {
		c.Tag = pick(m, tags...)
	}
	return c
}

// sound reports whether check has nothing to say of a card.
func sound(c *def.Card) bool {
	content := &def.Content{Cards: def.Table[def.Card]{c.ID: c}}
	language.Link(content)
	k := &checker{Content: content, report: func(Fault) {}}
	if k.scripts(sitesOf(content)); k.faults == 0 {
		k.unused()
	}
	return k.faults+k.warnings == 0
}

// meaning writes out all that a script does, and two ways of saying one thing alike.
// Lent says that self is no longer the diver, and aimed that the target is a unit.
func meaning(s def.Script, lent, aimed bool) string {
	var b strings.Builder
	for _, e := range s {
		who, around := language.Whom(&e), cmp.Or(e.Around, def.ToSelf)
		one := func(w def.Who) def.Who {
			if w == def.ToSource || w == def.ToSelf && !lent {
				return def.ToDiver
			}
			return w
		}
		if !language.Retargets(&e) {
			who = one(who)
		}
		if e.Do == def.DoWhen && who.Single() && !language.Retargets(&e) && e.Within == 0 {
			// Whom a condition is about matters only if it asks about a unit.
			ofNobody := e.If.Is == def.IsAtLeast && (language.Count(e.If.Count).Of == 0 || e.If.Count == def.CountLevel && !lent)
			if ofNobody || who == def.ToTarget && !aimed {
				who = one(def.ToSelf)
			}
		}
		if e.Do == def.DoAddCard && e.Plus == 0 {
			e.Amount = max(e.Amount, 1)
		}
		fmt.Fprintf(&b, "{%v %d%+d*%v/%d to %v within %d of %v %s %p %p %p %v %d %t %p", e.Do, e.Amount, e.Plus, e.Per, e.Every,
			who, e.Within, one(around), condition(e.If), e.Status, e.Terrain, e.Card, e.Pile, e.Top, e.UpTo, e.Type)
		lent, aimed := lent || e.Do == def.DoEach, aimed || language.Retargets(&e)
		fmt.Fprintf(&b, " [%s] [%s]", meaning(e.Then, lent, aimed), meaning(e.Else, lent, aimed))
		for _, o := range e.Options {
			fmt.Fprintf(&b, " (%s %s)", condition(o.If), meaning(o.Effects, lent, aimed))
		}
		b.WriteString("}")
	}
	return b.String()
}

func condition(c *def.Condition) string {
	if c == nil {
		return "always"
	}
	return fmt.Sprintf("if %v %t %d %v %p %p %p", c.Is, c.Not, c.Amount, c.Count, c.Status, c.Tag, c.Terrain)
}

func TestCardsThatDifferNeverReadAlike(t *testing.T) {
	const families, twins = 4000, 30
	rng, seen, used := rand.New(rand.NewPCG(1, 2)), map[string]string{}, map[def.Verb]bool{}
	try := func(tape []int) (read int) {
		m := &maker{tape: tape}
		c := m.card()
		if !sound(c) {
			return 0
		}
		c.Effects.Any(func(e *def.Effect) bool { used[e.Do] = true; return false })
		shown := fmt.Sprintf("%v, signature %t, at %q: %s", c.Type, c.Muzzle != nil, language.AimText(c), language.CardText(c))
		does := fmt.Sprint(c.Target, c.Range, c.Straight, c.Exhaust, c.Retain, meaning(c.Effects, false, c.Target.Units() != 0))
		if twin, ok := seen[shown]; ok && twin != does {
			t.Fatalf("%s\nis both %s\nand     %s", shown, twin, does)
		}
		seen[shown] = does
		return min(m.read, len(tape))
	}
	for range families {
		tape := rng.Perm(500)
		read := try(tape)
		for i := 0; read > 0 && i < twins; i++ {
			twin := slices.Clone(tape)
			twin[rng.IntN(read)] = rng.Int()
			try(twin)
		}
	}
	if len(seen) < 5000 || len(used) < len(verbs) {
		t.Errorf("only %d cards, with %d verbs of %d", len(seen), len(used), len(verbs))
	}
}
