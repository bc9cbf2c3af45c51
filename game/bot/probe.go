package bot

import (
	"cmp"
	"slices"
	"strconv"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// How many bouts a probe plays. A hint may wait for that of what lingers, so it is the shortest.
const (
	lingeringBouts = 2
	shortBouts     = 8
	mostBouts      = 48
)

const (
	// boutTurns is how long a bout is played, with so much more health that the diver sees it out.
	boutTurns, boutHealth = 5, 200
	// mostSwing bounds what one comparison counts for, as a victory or a death swamps any score.
	mostSwing = 12
	// mostBoutCommands ends a bout whose turn a mod has made endless.
	mostBoutCommands = 60 * boutTurns
)

// Probe plays with an entry and without, by the real rules, and returns by how much the
// score is better with it. A card, a status or terrain is added to single turns, which a
// small change seldom sends another way. A part or a passive is there from the start of a bout.
func (a *Appraiser) Probe(e *Entry) float64 {
	e.probed.Do(func() {
		if e.Sort == SortLingering {
			e.short = a.LongProbe(e, lingeringBouts)
		} else {
			e.short = a.LongProbe(e, shortBouts)
		}
	})
	return e.short
}

// LongProbe is Probe with so many bouts, within its limits.
func (a *Appraiser) LongProbe(e *Entry, bouts int) float64 {
	return e.probe(&prober{Appraiser: a, bouts: max(lingeringBouts, min(bouts, mostBouts)), bot: a.quickBot()})
}

// quickBot returns the bot that plays probes. It takes all designs for average ones,
// and statuses for what the weights say, so that a probe never waits for itself.
func (a *Appraiser) quickBot() *Bot {
	b := New(Best, Handicap{}, "")
	b.weights, b.appraiser, b.probing = a.weights, a, true
	return b
}

type prober struct {
	*Appraiser
	bouts int
	bot   *Bot
}

// bout is the start of a battle in mid-run, as a new diver plays it.
type bout struct {
	deal   game.Deal
	score  float64
	scenes []stage
}

// stage is the start of one of a bout's turns.
type stage struct {
	game.Scene
	// gain is that of the turn with nothing added.
	gain float64
	// met holds the statuses that the bout has come across.
	met map[*def.Status]*statusValues
	// bearers are where the diver, the nearest enemy and the tower nearest that stand, and ahead is a tile on that enemy's way.
	bearers [len(bearers)]*def.Pos
	ahead   def.Pos
}

// playBout plays the bout with a number. They take the first level's ordinary battles in turn, from its middle on.
func (a *Appraiser) playBout(number int) *bout {
	level := a.content.Campaign.Levels[0]
	floors := lists.Filter(level.Biome.Floors, func(f *def.Floor) bool { return f.Type.HasBoard() })
	floors = floors[(len(floors)-1)/2 : max(len(floors)-1, 1)]
	floor, kit := floors[number%len(floors)], a.kit
	b := &bout{deal: game.Deal{
		Level: level, Floor: floor, Encounter: floor.Encounters[number/len(floors)%len(floor.Encounters)], Kit: kit,
		Designs: []design{tower.PartsOf(kit.Designs[number%len(kit.Designs)])}, Health: boutHealth, Seed: "probe-" + strconv.Itoa(number),
	}}
	player := a.quickBot()
	b.score = player.open(&b.deal, func(g game.Bout, at *view.Glance) { b.scenes = append(b.scenes, stageOf(g, at)) })
	for i := range b.scenes {
		b.scenes[i].gain, b.scenes[i].met = player.gainOf(b.scenes[i].With(game.Change{})), player.statusValues
	}
	return b
}

func stageOf(g game.Bout, at *view.Glance) stage {
	nearest := func(to def.Pos, wanted func(*view.Mark) bool) *def.Pos {
		var found *def.Pos
		for i := range at.Units {
			if u := &at.Units[i]; wanted(u) && (found == nil || u.At.Distance(to) < found.Distance(to)) {
				found = new(u.At)
			}
		}
		return found
	}
	s, diver := stage{Scene: g.Scene()}, at.Units[0].At
	s.bearers[onDiver], s.bearers[onEnemy] = &diver, nearest(diver, awake)
	enemy := *cmp.Or(s.bearers[onEnemy], &diver)
	s.bearers[onTower] = nearest(enemy, func(u *view.Mark) bool { return u.Role == view.RoleTower })
	s.ahead, _ = grid.Tile(diver).Grow().Without(diver).Nearest(enemy)
	return s
}

// open plays the first turns of a deal, and returns how much it has gained on the health
// and salves that it began with, Gold included. It shows the start of each turn after the first.
func (b *Bot) open(d *game.Deal, show func(game.Bout, *view.Glance)) float64 {
	g, err := game.StartBout(b.appraiser.content, *d)
	if err != nil || g.Screen() != view.ScreenBattle {
		return 0
	}
	var at view.Glance
	b.Reseed("")
	b.set(new(g.View()))
	g.Glance(&at)
	start, turn := b.search.stamina(&at), at.Turn
	earned := func() float64 { return b.weights.Run.FlatWorth(at.Haul, d.Level) }
	for range mostBoutCommands {
		if at.Turn == boutTurns {
			return b.scoreTurn(g.Game) - start + earned()
		}
		if g.Advance(b.Choose(g.Game)) != nil || g.Screen() != view.ScreenBattle {
			break
		}
		if g.Glance(&at); at.Turn > turn && g.Held() == view.HoldNone && show != nil {
			show(g, &at)
		}
		turn = at.Turn
	}
	g.Glance(&at)
	b.search.lode.ore = nil // the haul has it
	return b.search.score(g.Game, &at) - start + earned() + float64(boutTurns-turn)
}

// scoreTurn returns the score of the best line that it finds.
func (b *Bot) scoreTurn(g *game.Game) float64 {
	s := &b.search
	if b.fork.CopyFrom(g); b.fork.Check(do(command.EndTurn)).Refused() && b.fork.Held() != view.HoldChoice {
		b.fork.Glance(&s.glance)
		return s.score(&b.fork, &s.glance)
	}
	b.set(new(b.fork.View()))
	return s.lines[s.best(&b.fork)].score
}

// gainOf returns by how much a turn raises the score. What the score shows
// of a status already, such as a tower's damage, is thereby left out of its value.
func (b *Bot) gainOf(g *game.Game) float64 {
	after := b.scoreTurn(g)
	b.fork.Glance(&b.search.glance)
	return after - b.search.score(&b.fork, &b.search.glance)
}

func swing(with, without float64) float64 { return max(-mostSwing, min(with-without, mostSwing)) }

// turns returns the mean of what is measured at each stage, where it can be.
func (p *prober) turns(measure func(*stage) (float64, bool)) float64 {
	total, n := 0.0, 0
	for _, played := range p.Appraiser.bouts[:p.bouts] {
		for i := range played().scenes {
			if gain, ok := measure(&played().scenes[i]); ok {
				total, n = total+gain, n+1
			}
		}
	}
	return total / float64(max(n, 1))
}

func (p *prober) card(card *def.Card) float64 {
	p.bot.curious = true
	return p.turns(func(s *stage) (float64, bool) {
		return swing(p.bot.gainOf(s.With(game.Change{Card: card})), s.gain), true
	})
}

// status counts only what some stacks do in the turn, not what is left of them.
func (p *prober) status(status *def.Status, stacks int, on bearer) float64 {
	p.bot.ignored.Status = status
	return p.turns(func(s *stage) (float64, bool) {
		if s.bearers[on] == nil {
			return 0, false
		}
		without := s.gain
		if s.met[status] != nil {
			without = p.bot.gainOf(s.With(game.Change{}))
		}
		return swing(p.bot.gainOf(s.With(game.Change{Status: status, Stacks: stacks, At: *s.bearers[on]})), without), true
	})
}

// terrain lays a tile on an enemy's way. One with a fuse is laid under the enemy, about to go off.
func (p *prober) terrain(t *def.Terrain) float64 {
	p.bot.ignored.Terrain = t
	return p.turns(func(s *stage) (float64, bool) {
		change := game.Change{Terrain: t, At: s.ahead}
		if fused(t) && s.bearers[onEnemy] != nil {
			change.Terrain, change.At = new(*t), *s.bearers[onEnemy]
			change.Terrain.Lasts = 1
		}
		return swing(p.bot.scoreTurn(s.With(change)), p.bot.scoreTurn(s.With(game.Change{}))), true
	})
}

func (p *prober) resource(r *def.Resource, amount int) float64 {
	p.bot.ignored.Resource = r
	return p.turns(func(s *stage) (float64, bool) {
		return swing(p.bot.scoreTurn(s.With(game.Change{Resource: r, Stacks: amount})), p.bot.scoreTurn(s.With(game.Change{Resource: r}))), true
	})
}

// openings returns the mean gain from a change to the deal.
func (p *prober) openings(change func(*game.Deal)) float64 {
	p.bot.curious = true
	total := 0.0
	for _, played := range p.Appraiser.bouts[:p.bouts] {
		deal := played().deal
		change(&deal)
		total += swing(p.bot.open(&deal, nil), played().score)
	}
	return total / float64(p.bouts)
}

func (p *prober) design(change func(*design)) float64 {
	return p.openings(func(deal *game.Deal) {
		deal.Designs = slices.Clone(deal.Designs)
		change(&deal.Designs[0])
	})
}

func (p *prober) passive(h def.Held) float64 {
	return p.openings(func(deal *game.Deal) { deal.Held = []def.Held{h} })
}
