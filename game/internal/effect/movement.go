package effect

import (
	"cmp"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoPush, verb{
	about: "Moves units away from around. Hitting something hurts them, and an enemy that they hit.",
	to:    def.ToTarget, needs: keys("amount"), takes: keys("to"), traits: def.Unsigned | def.Harms | def.Moves | def.Shoves,
	bonus: raisedBy(def.StatPush), raises: []def.Trigger{def.OnPush, def.OnCollide},
	sentence: saysShove("Push", " away from "), omitsTarget: true,
	inBattle: func(a action, u *state.Unit) { a.shove(u, false) },
	order:    func(a, b int) int { return b - a }, // the farthest first, to make room
	sign:     view.SignPush,
})

var _ = define(def.DoPull, verb{
	about: "Moves units toward around, and stops them beside it.",
	to:    def.ToTarget, needs: keys("amount"), takes: keys("to"), traits: def.Unsigned | def.Harms | def.Moves | def.Shoves,
	bonus: raisedBy(def.StatPush), raises: []def.Trigger{def.OnPush},
	sentence: saysShove("Pull", " toward "), omitsTarget: true,
	inBattle: func(a action, u *state.Unit) { a.shove(u, true) },
	order:    cmp.Compare[int],
	sign:     view.SignPull,
})

func (a action) shove(u *state.Unit, pull bool) {
	a.Shove(u, rules.Shove{By: a.attacker(), Centre: new(a.centre()).Nearest(u.At), Tiles: a.changed(def.OnPushing, u), Pull: pull})
}

// saysShove puts the amount after the object, where it must not run into a distance.
func saysShove(verb, link string) func(wording) string {
	return func(w wording) string {
		way := ""
		if centre := w.centre(); centre != "" && w.Within == 0 {
			way = link + centre
		}
		if w.targetOmitted() {
			return w.fill(verb+" {n}") + way
		}
		return w.fill(verb+"{ who} by {n}") + way
	}
}

var _ = define(def.DoSwap, verb{
	about: "Trades places between self and a unit.",
	to:    def.ToTarget, takes: keys("to"), traits: def.Moves | def.NotOnSelf, sentence: says("Trade places{ with who}"),
	inBattle: func(a action, u *state.Unit) { a.Swap(a.self, u) },
	sign:     view.SignSwap,
})

var _ = define(def.DoLeap, verb{
	about: "Moves a unit to the target tile, or to the free tile nearest it.",
	to:    def.ToSelf, takes: keys("to"), traits: def.Moves | def.NeedsTile, namesTarget: true,
	sentence: func(w wording) string {
		return w.fill(either(w.onSpeaker(), "Leap to ", "Move{ who} to ")) + cmp.Or(w.target, theTarget)
	},
	inBattle: func(a action, u *state.Unit) {
		free := a.Destinations(u).Less(a.Forbidden(u))
		if to, ok := free.Nearest(a.targetTile()); ok && to != u.At && !u.Dead {
			a.Jump(u, to, event.Leapt)
		}
	},
	sign: view.SignLeap,
})

var _ = define(def.DoWalk, verb{
	about: "Has towers or allies walk so many steps toward around: onto it if it is a free tile, or else beside it.",
	to:    def.ToTarget, needs: keys("amount"), takes: keys("to"), suits: def.TowerUnit | def.AllyUnit,
	traits: def.Unsigned | def.Helps | def.Moves | def.Shoves, raises: []def.Trigger{def.OnWalk},
	sentence: func(w wording) string {
		if Whom(w.Effect) == def.ToNearestTower && w.centre() == it && w.Within == 0 {
			return w.fill("Walk the nearest tower {n} step(s) toward it")
		}
		return w.fill(either(w.onSpeaker(), "Walk", "Walk{ who}")+" {n} step(s)") + " toward " + cmp.Or(w.centre(), w.self)
	},
	inBattle: func(a action, u *state.Unit) { a.Walk(u, new(a.centre()).Tiles(), a.amount(u)) },
	order:    cmp.Compare[int],
})

var _ = define(def.DoAdvance, verb{
	about: "Has towers walk up to so many steps, to where their shot is best. Allies, and towers that find no shot, go for the nearest enemy.",
	to:    def.ToTarget, needs: keys("amount"), takes: keys("to"), suits: def.TowerUnit | def.AllyUnit,
	traits: def.Unsigned | def.Helps | def.Moves, raises: []def.Trigger{def.OnWalk},
	sentence: func(w wording) string {
		return w.fill(either(w.onSpeaker(), "Walk", "Walk{ who}")+" {n} step(s)") + either(Whom(w.Effect) == def.ToSummoned || w.aim == def.TargetAlly, " toward the foe", " to the best shot")
	},
	inBattle: func(a action, u *state.Unit) { a.Advance(u, a.amount(u)) },
})
