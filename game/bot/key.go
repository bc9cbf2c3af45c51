package bot

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// key tells the positions of a turn apart.
func key(g *view.Glance) uint64 {
	k := mix(0, g.Turn, g.Energy, g.Steps, g.DashIn, g.Coin, g.Salves, g.Unseen)
	// Sums, as the order of building and of playing seldom matters.
	for i := range g.Units {
		u := &g.Units[i]
		h := mix(uint64(u.Role), int(u.At.X), int(u.At.Y), u.Health, u.Armour, u.Design, u.Level)
		for _, s := range u.Statuses {
			h += mix(name(&s.Status.Entry), s.N)
		}
		if u.Pinned {
			h++
		}
		k += mix(h, 1)
	}
	for _, card := range g.Hand {
		k += name(&card.Entry)
	}
	for _, l := range g.Laid {
		k += mix(name(&l.Terrain.Entry), int(l.At.X), int(l.At.Y))
	}
	return k
}

func mix(h uint64, ns ...int) uint64 {
	for _, n := range ns {
		h = (h ^ uint64(n) + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
		h ^= h >> 29
	}
	return h
}

func name(e *def.Entry) (h uint64) {
	for i := range len(e.Name) {
		h = h*131 + uint64(e.Name[i])
	}
	return mix(h, 0)
}
