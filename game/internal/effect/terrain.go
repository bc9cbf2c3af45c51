package effect

import (
	"cmp"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoLay, verb{
	about: "Lays terrain on the target tile, or under units, and within amount steps of that. What is solid buries nothing, and cuts nothing off for good.",
	to:    def.ToTarget, needs: keys("terrain"), takes: keys("to", "amount"), traits: def.Unsigned | def.TakesTile | def.NeedsSite,
	sentence: func(w wording) string {
		switch {
		case w.Amount > 0 || w.Plus != 0:
			return "Lay " + w.Terrain.Name + w.area()
		case w.aim != def.TargetNone && w.aim.Units() == 0 && Whom(w.Effect) == def.ToTarget:
			return "Lay " + w.Terrain.Name + either(w.before != nil, " there", "")
		default:
			return w.fill("Lay " + w.Terrain.Name + "{ under who}")
		}
	},
	inBattle: func(a action, u *state.Unit) { a.LayAll(a.e.Terrain, a.tilesAround(u)) },
	sign:     view.SignTerrain,
})

var _ = define(def.DoDig, verb{
	about: "Takes away the wall on the target tile, and those within amount steps of that or of units.",
	to:    def.ToTarget, takes: keys("to", "amount"), traits: def.Unsigned | def.TakesTile,
	sentence: func(w wording) string {
		return either(w.Amount > 0 || w.Plus != 0, "Dig out the walls"+w.area(), "Dig "+cmp.Or(w.noun(), it)+" out")
	},
	sign: view.SignBlow,
	inBattle: func(a action, u *state.Unit) {
		walls := a.Walls()
		a.Dig(a.tilesAround(u))
		for at := range walls.Less(a.Walls()).All() {
			a.Announce(&rules.Occasion{On: def.OnDig, Actor: a.Diver(), Tile: at})
		}
	},
})

var _ = define(def.DoDetonate, verb{
	about: "Ends timed terrain now, and runs its ends: all of the terrain named, or else all that has any.",
	takes: keys("terrain"),
	check: func(e *def.Effect) (key, fault string) {
		return "terrain", either(e.Terrain != nil && e.Terrain.Lasts == 0, `that terrain has no "lasts", so it never ends`, "")
	},
	sentence: func(w wording) string {
		if w.Terrain != nil {
			return "Set off every " + w.Terrain.Name
		}
		return "Set off all that is timed"
	},
	inBattle: func(a action, _ *state.Unit) { a.Detonate(a.e.Terrain) },
})

var _ = define(def.DoDrill, verb{
	about:    "Drills an ore now, from wherever the diver stands, while the lode is open.",
	sentence: says("Drill an ore"),
	inBattle: func(a action, _ *state.Unit) { a.Drill() },
	sign:     view.SignOre,
})

// blasts reports whether an effect spreads from terrain whose time is up. It counts from the tile, and takes in whoever stands there.
func blasts(e *def.Effect) bool {
	return e.Around == def.ToTarget && e.Within > 0 && e.In.Kind() == "terrain" && strings.HasPrefix(string(e.In[len(e.In.Entry()):]), ".ends")
}

// tilesAround returns the tiles within the effect's amount of a unit, or of the tile that was aimed at.
func (a action) tilesAround(u *state.Unit) grid.Set {
	tiles := u.Tiles()
	if Whom(a.e) == def.ToTarget && a.target() == nil {
		tiles = grid.Tile(a.frame.Tile)
	}
	return tiles.Within(min(a.amount(u), def.MaxWidth+def.MaxHeight))
}

// area says how far round something an effect on tiles goes.
func (w wording) area() string {
	centre := cmp.Or(w.noun(), it)
	if w.Amount == 1 && w.Plus == 0 {
		return " round " + centre
	}
	return w.fill(" within {n} of " + centre)
}
