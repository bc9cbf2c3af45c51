package def

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Address names a script by the keys that lead to it, such as "card.shove.effects".
type Address string

// Key returns the address as a mod writes it, where lists count from 1.
func (a Address) Key() string {
	keys := strings.Split(string(a), ".")
	for i := 2; i < len(keys); i++ { // past the kind and the id
		if n, err := strconv.Atoi(keys[i]); err == nil {
			keys[i] = strconv.Itoa(n + 1)
		}
	}
	return strings.Join(keys, ".")
}

// Entry returns the address of the entry that the script belongs to, such as "card.shove".
func (a Address) Entry() Address {
	kind, rest, _ := strings.Cut(string(a), ".")
	id, _, _ := strings.Cut(rest, ".")
	return a[:min(len(kind)+1+len(id), len(a))]
}

// Kind returns the kind of that entry, such as "card".
func (a Address) Kind() string {
	kind, _, _ := strings.Cut(string(a), ".")
	return kind
}

// Address returns where the script stands in the content.
func (s Script) Address() Address {
	if len(s) == 0 {
		return ""
	}
	return s[0].In
}

// Script returns the script at an address, or nil.
func (c *Content) Script(a Address) Script {
	if s := c.scripts[a]; s != nil {
		return *s
	}
	return nil
}

// Hook returns the hook whose effects are at an address, or nil.
func (c *Content) Hook(a Address) *Hook { return c.hooks[a] }

// Link fills in what follows from the files: upgraded cards, signatures and
// the addresses of scripts. The loader calls it once, when all ids are resolved.
func (c *Content) Link() {
	for _, part := range c.Parts.Sorted() {
		if part.Card != nil {
			part.Card.Muzzle = part
		}
	}
	for _, card := range c.Cards {
		card.link()
	}
	c.scripts, c.hooks = make(map[Address]*Script, 3*len(c.Cards)), map[Address]*Hook{}
	c.EachScript(func(at Site) {
		if c.index(at.Address, at.Script); at.Hook != nil {
			c.hooks[at.Address] = at.Hook
		}
	})
}

func (c *Card) link() {
	if u := c.Upgrade; u != nil {
		plus := *c
		plus.Name, plus.Plus, plus.Upgrade = c.Name+"+", true, nil
		plus.Cost, plus.Range = Or(u.Cost, c.Cost), Or(u.Range, c.Range)
		plus.Exhaust, plus.Retain = Or(u.Exhaust, c.Exhaust), Or(u.Retain, c.Retain)
		plus.Innate, plus.Fleeting = Or(u.Innate, c.Innate), Or(u.Fleeting, c.Fleeting)
		if u.Hooks != nil {
			plus.Hooks = u.Hooks
		}
		if u.Effects != nil {
			plus.Effects = u.Effects
		}
		plus.Effects = append(slices.Clip(plus.Effects), u.Also...).clone()
		for i := range min(len(u.Amounts), len(plus.Effects)) {
			plus.Effects[i].Amount = u.Amounts[i]
		}
		plus.link()
		c.Upgraded = &plus
	}
	c.Exhaust = c.Exhaust || c.Type == CardPower
}

// clone copies a script to its depth, so that the copy can have addresses of its own.
func (s Script) clone() Script {
	out := slices.Clone(s)
	for i := range out {
		e := &out[i]
		e.Then, e.Else, e.Options = e.Then.clone(), e.Else.clone(), slices.Clone(e.Options)
		for j := range e.Options {
			e.Options[j].Effects = e.Options[j].Effects.clone()
		}
	}
	return out
}

func (c *Content) index(a Address, s *Script) {
	if len(*s) == 0 {
		return
	}
	c.scripts[a] = s
	for i := range *s {
		e := &(*s)[i]
		e.In = a
		if len(e.Then)+len(e.Else) > 0 {
			c.index(a.with("%d.then", i), &e.Then)
			c.index(a.with("%d.else", i), &e.Else)
		}
		for j := range e.Options {
			c.index(a.with("%d.options.%d.effects", i, j), &e.Options[j].Effects)
		}
	}
}

func (a Address) with(format string, numbers ...any) Address {
	return a + "." + Address(fmt.Sprintf(format, numbers...))
}

// Any reports whether an effect of the script, at any depth, passes a test.
func (s Script) Any(test func(*Effect) bool) bool {
	for i := range s {
		e := &s[i]
		if test(e) || e.Then.Any(test) || e.Else.Any(test) ||
			slices.ContainsFunc(e.Options, func(o Option) bool { return o.Effects.Any(test) }) {
			return true
		}
	}
	return false
}
