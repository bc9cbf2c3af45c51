package bot

import (
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Drill is how a bot treats the lode.
//
// enum Drill
type Drill uint8

// The ways to treat it.
const (
	DrillJudge  Drill = iota // weighs each ore against the health that it costs
	DrillNever               // ignores it
	DrillAlways              // drills whenever it can without dying
)

// An ore is worth so much health to a bot that always drills, and no more than mostOre to one that judges.
const alwaysOre, mostOre = 60, 15

// lodePrices is what the lode is worth to the bot as a turn begins, in points of health.
type lodePrices struct {
	// ore holds the worth of each that is left, the next first, and prize what emptying the lode adds.
	ore   []float64
	prize float64
	// drilled counts the ore that was out already.
	drilled int
	// pace is the steps of a turn, and leap the tiles of a dash.
	pace, leap           int
	fallRange            int
	fallDamage, fallHurt int
}

func (s *scene) setLode(v *view.View) {
	lode, b := v.Battle.Lode, s.bot
	s.lode = lodePrices{ore: s.lode.ore[:0]}
	if !lodeOpen(v.Battle) || b.Drill == DrillNever {
		return
	}
	s.lode.drilled, s.lode.leap = lode.Drilled, v.Battle.DashRange
	s.lode.fallRange, s.lode.fallDamage, s.lode.fallHurt = b.appraiser.content.Tuning.Lode.FallRange.Value, lode.FallDamage, lode.FallHurt
	for _, r := range v.Battle.Resources {
		if slices.Contains(r.Pays, def.PaySteps) {
			s.lode.pace = r.Income
		}
	}
	s.lode.ore, s.lode.prize = b.appendOre(s.lode.ore, v)
	for i, worth := range s.lode.ore {
		if s.lode.ore[i] = min(float64(s.Greed*worth), mostOre); b.Drill == DrillAlways || b.Trick == TrickFlee {
			s.lode.ore[i] = alwaysOre
		}
	}
	s.lode.prize = min(float64(s.Greed*s.lode.prize), mostOre)
}

// appendOre appends the health that each ore of an open lode is worth to the run, and returns that of its prize too.
func (b *Bot) appendOre(ore []float64, v *view.View) (_ []float64, prize float64) {
	rate := b.rate(v.Run)
	for _, gold := range v.Battle.Lode.Ore {
		ore = append(ore, float64(rate*float64(gold)))
	}
	if n := b.needs(v.Run); v.Battle.Lode.Prize {
		prize = n.lasting(n.Prize)
	}
	return ore, prize
}

// rate returns the health that a Gold is worth to the bot. A newcomer goes by a flat rate.
func (b *Bot) rate(run *view.Run) float64 {
	if b.kind == Casual || b.level(run) == nil {
		return b.needs(run).gold(b.weights.Style.Tempted)
	}
	return 1 / b.outlook(run).exchange()
}

// Ore returns the health that each ore left in a battle's lode is worth to the run, with any prize in the last.
func (b *Bot) Ore(g *game.Game) []float64 {
	b.look(g)
	v := b.fork.View()
	if !lodeOpen(v.Battle) {
		return nil
	}
	ore, prize := b.appendOre(nil, &v)
	ore[len(ore)-1] += prize
	return ore
}

// worth returns that of one of the ore, where so many more are left behind it.
func (l *lodePrices) worth(i, behind int) float64 {
	worth := l.ore[min(i, len(l.ore)-1)]
	if behind == 0 {
		worth += l.prize
	}
	return worth
}

// mined scores the ore that has been drilled in this turn.
func (s *scene) mined(at *view.Glance) (score float64) {
	if len(s.lode.ore) == 0 {
		return 0
	}
	drilled := at.Lode.Drilled - s.lode.drilled
	for i := range drilled {
		score += s.lode.worth(i, len(at.Lode.Ore)+drilled-1-i)
	}
	return score
}

// prospect scores what the lode may yet give: its ore, by the way to the lit tile over some free ones, or its fall.
func (s *scene) prospect(at *view.Glance, free grid.Set) float64 {
	switch {
	case len(s.lode.ore) == 0:
		return 0
	case at.Lode.State == view.LodeFalling:
		return s.fall(at)
	case at.Lode.State != view.LodeOpen:
		return 0
	}
	// Each step that the next turn lacks makes the ore less likely. A dash makes up for one.
	short := -s.lode.pace - min(at.Spendable(def.PayDash), 1)
	for reached := grid.Tile(at.Units[0].At); !reached.Has(at.Lode.Lit) && short < 5; short++ {
		reached = reached.Or(reached.Grow().And(free))
	}
	var score sum
	next, odds := at.Lode.Drilled-s.lode.drilled, s.Prospect/(1+s.Prospect)
	likely := odds / (1 + float64(s.Detour*float64(max(short, 0))))
	for i := range min(len(at.Lode.Ore), at.Lode.Rounds) {
		score.add(likely * min(s.lode.worth(next+i, len(at.Lode.Ore)-1-i), mostOre))
		likely *= odds
	}
	return float64(score)
}

// fall scores the units that stand under a lode which is about to fall. The diver has a turn to leave.
func (s *scene) fall(at *view.Glance) float64 {
	var score sum
	for i := 1; i < len(at.Units); i++ {
		switch u := &at.Units[i]; {
		case u.Distance(at.Lode.At) > s.lode.fallRange:
		case awake(u):
			score.add(s.Rubble * s.FoeHealth * float64(min(u.Health, s.lode.fallDamage)))
		case u.Side == view.SideDiver:
			score.add(-s.Rubble * s.FoeHealth * s.left * float64(min(u.Health, s.lode.fallHurt)))
		}
	}
	return float64(score)
}

// seeks reports whether there is a lit tile that the bot would like to stand on.
func (s *scene) seeks(at *view.Glance) bool {
	return len(s.lode.ore) > 0 && at.Lode.State == view.LodeOpen && !s.bot.NoMoving
}

// lure guesses what the rest of the turn could drill, so that a line which can still get to the lit tile is followed.
func (s *scene) lure(at *view.Glance) float64 {
	diver, lit := at.Units[0].At, at.Lode.Lit
	if !s.seeks(at) || diver == lit {
		return 0
	}
	gain := s.lode.worth(0, len(at.Lode.Ore)-1) / (1 + s.Prospect)
	short, leap := diver.Distance(lit)-at.Spendable(def.PaySteps), s.lode.leap*min(at.Spendable(def.PayDash), 1)
	switch {
	case short <= 0, inLine(diver, lit) && diver.Distance(lit) <= leap:
		return float64(0.7 * gain)
	case short <= leap && at.Spendable(def.PaySteps) > 0:
		return float64(0.5 * gain)
	default:
		return 0
	}
}

func inLine(a, b def.Pos) bool { return a.X == b.X || a.Y == b.Y }

// drills reports whether a move may end on the lit tile. Such a move is always tried.
func (s *scene) drills(at *view.Glance, m *move) bool {
	diver, lit := at.Units[0].At, at.Lode.Lit
	switch {
	case !s.seeks(at) || diver == lit:
		return false
	case m.do == command.Dash:
		return inLine(diver, lit) && diver.Toward(lit) == m.way[0]
	default:
		return m.at == lit && m.do != command.Build
	}
}

func lodeOpen(v *view.Battle) bool { return v.Lode != nil && v.Lode.State == view.LodeOpen }
