package fit

import (
	"math"

	"gonum.org/v1/gonum/optimize"

	"lodefall/game/bot"
)

// ordeal is a fight of a real run as the bot saw it beforehand, and what came of it.
type ordeal struct {
	bot.Ordeal
	floor int
	died  bool
	// left is the stamina at its end, ore the Gold that was drilled, and loot all other Gold that the floor added.
	left, ore, loot float64
	// next is the run's next fight, if it came to one.
	next *ordeal
}

// measureOdds sets the figures that say what a fight costs and yields to what the ordeals bear out.
func measureOdds(f *bot.RunFigures, all []*ordeal, valuables int) {
	const few = 30
	if len(all) < few {
		return
	}
	won := func(o *ordeal) bool { return !o.died }
	refine([]*float64{&f.Wear, &f.ByStrength, &f.ByBoss, &f.ByBuild, &f.Walkover, &f.ByStamina}, func() (misfit float64) {
		// The stamina that a fight takes is counted as if in so many blows.
		const blows, least = 8, 1e-6
		for _, o := range all {
			alive := min(max(f.Survival(o.Ordeal), least), 1-least)
			if o.died {
				misfit -= math.Log(1 - alive)
				continue
			}
			expected := max(o.Stamina-f.Left(o.Ordeal), least)
			misfit += blows*(expected-max(o.Stamina-o.left, 0)*math.Log(expected)) - math.Log(alive)
		}
		return misfit
	})
	ratio := func(figure *float64, among func(*ordeal) bool, of func(*ordeal) (over, under float64)) {
		var top, bottom float64
		for _, o := range all {
			if among(o) {
				over, under := of(o)
				top, bottom = top+over, bottom+under
			}
		}
		if bottom > 0 {
			*figure = round(min(max(top/bottom, 0), bot.MostFigure))
		}
	}
	goesOn := func(o *ordeal) bool { return o.next != nil }
	ratio(&f.Mend, goesOn, func(o *ordeal) (float64, float64) { return o.next.Stamina - o.left, float64(o.next.floor - o.floor) })
	ratio(&f.ByFloor, goesOn, func(o *ordeal) (float64, float64) { return o.next.Built - o.Built, float64(o.next.floor - o.floor) })
	ratio(&f.Mined, won, func(o *ordeal) (float64, float64) { return o.ore, o.Ore })
	ratio(&f.Loot, func(o *ordeal) bool { return won(o) && !o.Boss }, func(o *ordeal) (float64, float64) { return o.loot, o.Reward })
	ratio(&f.Hoard, func(o *ordeal) bool { return won(o) && o.Boss }, func(o *ordeal) (float64, float64) {
		return o.loot - f.Valuable*float64(valuables)*o.Reward, o.Reward
	})
}

// refine moves some figures to where a misfit is least. Each is drawn a little toward where it was, and keeps its sign.
func refine(figures []*float64, misfit func() float64) {
	const least = 0.01
	start := make([]float64, len(figures))
	for i, figure := range figures {
		start[i] = max(*figure, least)
	}
	set := func(x []float64) (moved float64) {
		for i, figure := range figures {
			*figure, moved = min(start[i]*math.Exp(x[i]), bot.MostFigure), moved+x[i]*x[i]/2
		}
		return moved
	}
	x := make([]float64, len(figures))
	problem := optimize.Problem{Func: func(x []float64) float64 { return set(x) + misfit() }}
	if found, err := optimize.Minimize(problem, x, &optimize.Settings{FuncEvaluations: 2000}, &optimize.NelderMead{SimplexSize: 0.5}); err == nil {
		x = found.X
	}
	set(x)
	for _, figure := range figures {
		*figure = round(*figure)
	}
}
