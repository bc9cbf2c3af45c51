package def

import (
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Figures yields the numbers of a boon that are not zero, each with its key as a mod writes it.
func (b *Boon) Figures() iter.Seq2[string, *int] {
	return func(yield func(string, *int) bool) {
		more := true
		figure := func(n *int, format string, args ...any) {
			more = more && (*n == 0 || yield("boon."+string(b.ID)+"."+fmt.Sprintf(format, args...), n))
		}
		script := func(key string, s Script) {
			for i := range s {
				figure(&s[i].Amount, "%s.%d.amount", key, i+1)
				figure(&s[i].Plus, "%s.%d.plus", key, i+1)
			}
		}
		for s := range b.Stats {
			if figure(&b.Stats[s], "stats.%s", Stat(s)); b.Growth != nil {
				figure(&b.Growth[s], "growth.%s", Stat(s))
			}
		}
		script("effects", b.Effects)
		for i := range b.Hooks {
			figure(&b.Hooks[i].Limit, "hooks.%d.limit", i+1)
			script(fmt.Sprintf("hooks.%d.effects", i+1), b.Hooks[i].Effects)
		}
	}
}

// OwnBoon gives c a copy of one of its boons, which can be changed without touching content that shared it.
func (c *Content) OwnBoon(shared *Boon) *Boon {
	b := *shared
	b.Effects, b.Hooks = b.Effects.clone(), slices.Clone(b.Hooks)
	if b.Growth != nil {
		b.Growth = new(*b.Growth)
	}
	c.Boons, c.scripts, c.hooks = maps.Clone(c.Boons), maps.Clone(c.scripts), maps.Clone(c.hooks)
	c.Boons[b.ID] = &b
	c.index(b.Effects.Address(), &b.Effects)
	for i := range b.Hooks {
		h := &b.Hooks[i]
		h.Effects, c.hooks[h.Effects.Address()] = h.Effects.clone(), h
		c.index(h.Effects.Address(), &h.Effects)
	}
	return &b
}
