package bot

import (
	"math"
	"strconv"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
)

// walkovers is how many are played with a relic, and without.
const walkovers = 2

// Outside returns what holding a relic gains between battles, such as Gold, lower prices or more to choose from, in health a battle.
func (a *Appraiser) Outside(r *def.Relic) float64 { return a.Value(a.outside[r]) }

func (p *prober) walkovers(r *def.Relic) float64 {
	var total sum
	for number, without := range p.walks {
		if gain := p.walk(number, r) - without(); !math.IsNaN(gain) {
			total.add(gain / walkovers)
		}
	}
	return math.Round(float64(total)*1000) / 1000
}

// walk plays a walkover down to the last floor, and returns what the diver has gained for each battle, or NaN if it cannot get
// there. It leaves out what taking the relic does, and health that comes or goes in a battle, as those are counted elsewhere.
func (a *Appraiser) walk(number int, held *def.Relic) float64 {
	const usualBattles, mostCommands = 3, 1000
	w, err := game.StartWalkover(a.content, a.kit, "walk-"+strconv.Itoa(number))
	if err != nil {
		return math.NaN()
	}
	b, hasty := New(Best, Handicap{AlwaysDescend: true}, ""), *a
	hasty.hasty, b.weights, b.appraiser, b.walking = true, a.weights, &hasty, true
	n := b.needs(w.View().Run)
	if n.battles = usualBattles; held != nil && w.Give(held) != nil {
		return math.NaN()
	}
	start, battles, lost := n.all(w.Game), 0, 0
	var at view.Glance
	for range mostCommands {
		switch w.Glance(&at); {
		case w.Screen() == view.ScreenResult:
			return math.NaN()
		case w.Screen() == view.ScreenBattle && !at.Calm:
			health, won := at.Units[0].Health, at.Won
			w.Rout()
			if w.Glance(&at); at.Won && !won {
				battles++
			}
			lost += health - at.Units[0].Health
			continue
		case lost != 0 && at.Descended:
			w.Mend(lost)
			lost = 0
		case w.Screen() == view.ScreenPath && w.View().Run.Floor == len(n.run.Track):
			return (n.all(w.Game) - start) / float64(max(battles, 1))
		}
		if w.Advance(b.Choose(w.Game)) != nil {
			break
		}
	}
	return math.NaN()
}
