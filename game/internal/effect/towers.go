package effect

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoFire, verb{
	about: "Makes towers fire now. The amount is added to their damage.",
	to:    def.ToTarget, takes: keys("to", "amount"), suits: def.TowerUnit, traits: def.Helps,
	raises: []def.Trigger{def.OnHit, def.OnTowerHit, def.OnCrit, def.OnFire, def.OnDealing},
	sentence: func(w wording) string {
		return w.fill(either(w.onSpeaker(), "Fire", "Fire{ who}") + either(w.Amount != 0 || w.Plus != 0, " at {+}{n}", ""))
	},
	inBattle: func(a action, u *state.Unit) { a.Fire(u, a.amount(u)) },
	sign:     view.SignShot,
})

var _ = define(def.DoBuild, verb{
	about:  "Builds a free tower on the target tile: the card's own design, or else the cheapest. At the limit, the oldest is scrapped for it.",
	traits: def.NeedsTile | def.NeedsSite, raises: []def.Trigger{def.OnBuild},
	sentence: func(w wording) string {
		return either(w.kin != "", "Build a free "+w.kin, "Build your cheapest tower free")
	},
	inBattle: func(a action, _ *state.Unit) {
		chosen := -1
		for i, d := range a.Designs {
			if (a.muzzle() == nil || d.Muzzle() == a.muzzle()) && (chosen < 0 || a.BuildCost(i) < a.BuildCost(chosen)) {
				chosen = i
			}
		}
		if at, ok := a.Sites().Nearest(a.targetTile()); ok && chosen >= 0 {
			a.MakeRoomForTower()
			a.Build(chosen, at, 0)
		}
	},
	sign: view.SignTower,
})

var _ = define(def.DoUpgrade, verb{
	about: "Upgrades towers for nothing.",
	to:    def.ToTarget, takes: keys("to"), suits: def.TowerUnit, sentence: says("Upgrade{ who}"),
	inBattle: func(a action, u *state.Unit) { a.Upgrade(u, 0) },
	sign:     view.SignRaise,
})

var _ = define(def.DoScrap, verb{
	about: "Scraps towers. The amount is added to the refund, in percent.",
	to:    def.ToTarget, takes: keys("to", "amount"), suits: def.TowerUnit, traits: def.Helps,
	raises: []def.Trigger{def.OnScrap, def.OnTowerLost},
	sentence: func(w wording) string {
		return w.fill("Scrap{ who}" + either(w.Amount != 0 || w.Plus != 0, ", {+}{n}% refund", ""))
	},
	inBattle: func(a action, u *state.Unit) { a.Scrap(u, a.amount(u)) },
	sign:     view.SignBlow,
})
