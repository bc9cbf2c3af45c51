package verify

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/language"
)

// site is a script and its key.
type site struct {
	def.Site
	at key
}

func sitesOf(c *def.Content) (sites []site) {
	c.EachScript(func(s def.Site) {
		if len(*s.Script) > 0 {
			sites = append(sites, site{s, key(s.Address.Key())})
		}
	})
	return sites
}

// context is what the effects of one script have to work with.
type context struct {
	scope def.Scope
	// card is the card that is played, if any, and target what its effects are aimed at.
	card   *def.Card
	target def.Target
	hook   *def.Hook
	// aboutCard says that there is a card for the test "card" to mean, and nested that the script is inside another.
	aboutCard, nested bool
	// kin says that there is a muzzle for "kin" to mean.
	kin bool
}

func (k *checker) scripts(sites []site) {
	before := k.faults
	for _, s := range sites {
		// An upgrade repeats its card's effects, and need not repeat their faults.
		if s.Card != nil && s.Card.Plus && k.faults > before {
			continue
		}
		before = k.faults
		in := context{scope: def.InBattle, card: s.Card, hook: s.Hook, kin: s.Owner == def.OwnerTower || s.Owner == def.OwnerStatus}
		if s.Owner == def.OwnerRun {
			in.scope = def.InRun
		}
		if s.Card != nil {
			in.target, in.kin = s.Card.Target, s.Card.Muzzle != nil
		}
		if s.Hook != nil {
			in.aboutCard = slices.Contains(s.Hook.On.Narrowed(), "type")
			k.hook(s)
			k.condition(s.hookKey().in("if"), s.Hook.If, in)
		}
		k.script(s.at, *s.Script, in)
	}
	each("card", k.Cards, func(at key, c *def.Card) { k.examples(at, c.Examples) })
	each("diver", k.Divers, func(at key, d *def.Diver) { k.examples(at, d.Examples) })
	each("part", k.Parts, func(at key, p *def.Part) { k.examples(at, p.Examples) })
	each("relic", k.Relics, func(at key, r *def.Relic) { k.examples(at, r.Examples) })
	each("enemy", k.Enemies, func(at key, e *def.Enemy) { k.examples(at, e.Examples) })
}

// kind returns the kind of the entry that the script belongs to.
func (s site) kind() string { return strings.SplitN(string(s.at), ".", 2)[0] }

// id returns the id of the entry that the script belongs to.
func (s site) id() def.ID { return def.ID(strings.SplitN(string(s.at), ".", 3)[1]) }

func (s site) hookKey() key { return key(strings.TrimSuffix(string(s.at), ".effects")) }

func (k *checker) examples(at key, examples []def.Example) {
	for i := range examples {
		if given := examples[i].Given; given != nil {
			k.script(at.in("examples").item(i).in("given"), given, context{scope: def.InBattle})
		}
	}
}

func (k *checker) script(at key, script def.Script, in context) {
	for i := range script {
		e, at := &script[i], at.item(i)
		if !k.inScope(at, "do", e.Do.String(), language.Verb(e.Do).Scope, in) {
			continue
		}
		k.keys(at, *e)
		k.amount(at, e, in)
		k.whom(at, e, in)
		k.values(at, e, in)
		if e.If != nil {
			k.condition(at.in("if"), e.If, in)
		}
		k.branches(at, e, in)
	}
}

func (k *checker) branches(at key, e *def.Effect, in context) {
	in.nested, in.aboutCard = true, in.aboutCard || language.Is(e, def.Asks) && len(e.Then) > 0
	if language.Retargets(e) {
		in.target = def.TargetUnit
	}
	if len(e.Then)+len(e.Else) > 0 {
		in.kin = in.kin || language.Is(e, def.SetsSelf) && in.card == nil
		k.script(at.in("then"), e.Then, in)
		k.script(at.in("else"), e.Else, in)
	}
	for i, o := range e.Options {
		k.condition(at.in("options").item(i).in("if"), o.If, in)
		k.script(at.in("options").item(i).in("effects"), o.Effects, in)
	}
}

func (k *checker) inScope(at key, field, word string, scope def.Scope, in context) bool {
	switch {
	case scope&in.scope != 0:
		return true
	case in.scope == def.InRun:
		k.fail(at.in(field), "%q works only in a battle: on a card, a hook, a move or terrain%s", word, otherMoney[word])
	default:
		k.fail(at.in(field), "%q works only between battles: in an event, the effects of a boon or a relic, or a hook on such as descend", word)
	}
	return false
}

// otherMoney ends the message about Coin where Gold belongs.
var otherMoney = map[string]string{"coin": `; the money of a run is "gold"`}

// fields yields the fields of an effect or a condition by their keys.
func fields[T def.Effect | def.Condition](table *T) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for field, value := range reflect.ValueOf(table).Elem().Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "-" && !yield(name, value) {
				return
			}
		}
	}
}

// keys checks an effect's keys against those that its verb and its count need and take.
func (k *checker) keys(at key, e def.Effect) {
	verb, count := language.Verb(e.Do), language.Count(e.Per)
	// A key that only goes with another stands for that one.
	e.Amount, e.To = cmp.Or(e.Amount, e.Plus), cmp.Or(e.To, e.Around, def.Who(e.Within))
	free := []string{"do", "if", "plus", "per", "every", "within", "around"}
	k.needsAndTakes(at, e.Do.String(), slices.Concat(verb.Needs, count.Needs), slices.Concat(verb.Takes, count.Takes), free, fields(&e))
}

// needsAndTakes refuses a needed key that is missing, and one that is neither needed, taken nor free to all.
func (k *checker) needsAndTakes(at key, word string, needs, takes, free []string, given iter.Seq2[string, reflect.Value]) {
	for name, value := range given {
		set := !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0)
		switch needed := slices.Contains(needs, name); {
		case needed && !set:
			k.fail(at, "%q needs %q", word, name)
		case !needed && set && !slices.Contains(takes, name) && !slices.Contains(free, name):
			k.fail(at.in(name), "%q takes no %q%s", word, name, listed("; it takes ", slices.Concat(needs, takes)))
		}
	}
}

func listed(lead string, words []string) string {
	if len(words) == 0 {
		return ""
	}
	return lead + strings.Join(words, ", ")
}

func (k *checker) amount(at key, e *def.Effect, in context) {
	if counted := e.Per != def.CountNothing; counted != (e.Plus != 0) || e.Every != 0 && !counted {
		k.fail(at, `"plus" and "per" go together, and "every" with them: amount + plus for each of per`)
	}
	k.count(at, "per", e.Per, in)
	if language.Is(e, def.Unsigned) && e.Amount < 0 && e.Plus <= 0 {
		k.fail(at.in("amount"), "expected an amount above zero for %q, found %d", e.Do, e.Amount)
	}
	if language.Is(e, def.Percent) && (e.Amount < 0 || e.Amount > 100) {
		k.fail(at.in("amount"), "expected a percentage from 0 to 100, found %d", e.Amount)
	}
}

func (k *checker) count(at key, field string, c def.Count, in context) {
	switch {
	case !k.inScope(at, field, c.String(), language.Count(c).Scope, in):
	case (c == def.CountAmount || c == def.CountRank) && in.hook == nil:
		k.fail(at.in(field), "%q can be counted only in a hook", c)
	case c == def.CountGrowth && in.scope == def.InRun && in.hook == nil:
		k.fail(at.in(field), "between battles, %q can be counted only in a hook", c)
	case c == def.CountSpent && in.card == nil:
		k.fail(at.in(field), `%q can be counted only in a card's effects; a hook counts "amount"`, c)
	case c == def.CountKin && !in.kin:
		k.fail(at.in(field), noKin)
	}
}

const noKin = `"kin" is only for a tower's hooks and a muzzle's signature card`

func (k *checker) condition(at key, c *def.Condition, in context) {
	if c == nil || !k.inScope(at, "is", c.Is.String(), language.Test(c.Is).Scope, in) {
		return
	}
	k.count(at, "count", c.Count, in)
	count := language.Count(c.Count)
	k.needsAndTakes(at, c.Is.String(), slices.Concat(language.Test(c.Is).Needs, count.Needs), count.Takes, []string{"is", "not", "and"}, fields(c))
	if c.Is == def.IsCard && !in.aboutCard {
		k.fail(at.in("is"), `there is no card to test: "card" is for a hook that hears of one, and for the "then" of discard, exhaust and fetch`)
	}
	k.condition(at.in("and"), c.And, in)
}

// values refuses what an effect cannot ask for, or name.
func (k *checker) values(at key, e *def.Effect, in context) {
	if language.Is(e, def.NeedsPlay) && (in.hook == nil || in.hook.On != def.OnPlay) {
		k.fail(at.in("do"), `%q is only for a hook on "play"`, e.Do)
	}
	if language.Is(e, def.Changes) {
		k.change(at, e, in)
	}
	if field, fault := language.Check(e); fault != "" {
		k.fail(at.in(field), "%s", fault)
	}
	k.only(in.scope == def.InRun && e.Pile != def.PileHand, at, "pile", "a battle")
}
