package verify

import "lodefall/game/def"

// bench checks that examples can be played with the bench, whose things are no entries.
func (k *checker) bench() {
	b, at := &k.Bench, key("bench")
	hooks := func(at key, hooks []def.Hook, kin bool) {
		for i := range hooks {
			in := context{scope: def.InBattle, hook: &hooks[i], kin: kin}
			k.condition(at.in("hooks").item(i).in("if"), in.hook.If, in)
			k.script(at.in("hooks").item(i).in("effects"), in.hook.Effects, in)
		}
	}
	for slot, part := range map[def.Slot]*def.Part{def.Muzzle: &b.Muzzle, def.Bearing: &b.Bearing, def.Base: &b.Base} {
		if hooks(at.in(slot.String()), part.Hooks, true); part.Slot != slot {
			k.fail(at.in(slot.String()).in("slot"), "expected %q, found %q", slot, part.Slot)
		}
	}
	hooks(at.in("blank"), b.Blank.Hooks, false)
	k.script(at.in("blank.effects"), b.Blank.Effects, context{scope: def.InBattle, card: &b.Blank, target: b.Blank.Target})
	hooks(at.in("dummy"), b.Dummy.Hooks, false)
	for i, m := range b.Dummy.Moves {
		at, in := at.in("dummy.moves").item(i), context{scope: def.InBattle}
		k.condition(at.in("if"), m.If, in)
		k.script(at.in("effects"), m.Effects, in)
		k.script(at.in("after"), m.After, in)
	}
}
