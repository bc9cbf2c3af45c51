package sim

import (
	"fmt"
	"slices"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// story is one playthrough: a single run, or a campaign's.
type story struct {
	seed  string
	dives []dive
	// finished is true of a campaign whose last level was cleared.
	finished bool
}

// dive is what is noted of one run.
type dive struct {
	view.Record
	commands int
	relics   int
	fights   []fight
	offers   []offer
	portals  []portal
	// stalemate is set, beside Error, when the run was given up as going nowhere.
	stalemate bool
	// Of the camp that followed, bought says that something was bought, and opened that a new possibility could be.
	bought, opened bool
}

// Past these a floor is a stalemate, and a campaign is abandoned.
const (
	mostTurns    = 100
	mostCommands = 5_000
	mostDives    = 200
)

// player is one job's bot, and its notes on the run in progress.
type player struct {
	*start
	bot    *bot.Bot
	game   *game.Game
	glance view.Glance
	notes  dive
	picks  picks
}

func newPlayer(s *start) *player { return &player{start: s, bot: s.newBot(s.Bot, s.Handicap)} }

func (p *Plan) newBot(kind bot.Kind, handicap bot.Handicap) *bot.Bot {
	b := bot.New(kind, handicap, "")
	b.Use(p.Weights)
	return b
}

func (p *player) play(number int) story {
	seed := p.seed(number)
	s := story{seed: seed}
	var err error
	if p.game, err = p.open(seed); err != nil {
		s.dives = []dive{{Record: view.Record{Error: err.Error()}}}
		return s
	}
	p.bot.Reseed(seed)
	for next := p.dive(); ; {
		last := p.run(next, func() bool { return false })
		s.finished = last.Ending == def.Cleared && last.LevelID == p.levels[len(p.levels)-1].ID
		if p.Campaign && !s.finished && last.Error == "" {
			next = p.rest(&last)
		}
		if s.dives = append(s.dives, last); !p.Campaign || s.finished || last.Error != "" || len(s.dives) == mostDives {
			return s
		}
	}
}

// rest plays the camp after a run, up to the next dive.
func (p *player) rest(last *dive) (next command.Command) {
	for range mostCommands {
		last.opened = last.opened || slices.ContainsFunc(p.game.Legal(), func(cmd command.Command) bool { return buysPossibility(p.Content, cmd) })
		if next = p.bot.Choose(p.game); next.Do == command.Dive || p.game.Advance(next) != nil {
			break
		}
		last.bought = last.bought || next.Do == command.BuySkill || next.Do == command.UpgradeSkill || next.Do == command.Blueprint || next.Do == command.BuyUnlock
	}
	next.Diver, next.Kit = p.diver.ID, p.kit.ID
	return next
}

// run plays from a command to the result, or until it is done.
func (p *player) run(cmd command.Command, done func() bool) dive {
	p.notes, p.picks, p.glance.Turn, p.glance.Won = dive{}, picks{}, 0, false
	fault := p.playOut(cmd, done)
	p.notes.offers = p.picks.offers
	if run := p.game.View().Run; run != nil {
		p.notes.relics = len(run.Relics)
	}
	if p.notes.Record, _ = p.game.Record(); fault != nil {
		p.notes.Error = fault.Error()
	}
	return p.notes
}

func (p *player) playOut(cmd command.Command, done func() bool) (fault error) {
	defer p.survive(&fault)
	g, onFloor, entered := p.game, 0, false
	for {
		screen := g.Screen()
		p.picks.note(g, cmd)
		if p.Handicap.AlwaysDescend && (cmd.Do == command.Descend || screen == view.ScreenShop) {
			p.notePortal()
		}
		if err := advance(g, cmd); err != nil {
			return err
		}
		if p.notes.commands++; cmd.Do == command.Confirm {
			onFloor, entered = 0, false
		}
		if screen == view.ScreenBattle {
			p.follow()
		} else if g.Screen() == view.ScreenBattle && !entered {
			entered = true
			p.enter()
		}
		if g.Screen() == view.ScreenResult || done() {
			return nil
		}
		if onFloor++; onFloor > mostCommands || p.glance.Turn > mostTurns && !p.glance.Calm {
			return p.giveUp()
		}
		cmd = p.bot.Choose(g)
	}
}

// giveUp ends a run that goes nowhere. A bot that lacks a pillar has just lost the fight: an enemy may well be out of its reach.
func (p *player) giveUp() (stalemate error) {
	v, h := p.game.View(), p.bot.Handicap
	_ = p.game.Advance(command.Command{Do: command.GiveUp}) // a run can always be given up
	if v.Screen == view.ScreenBattle && (h.NoCards || h.NoTowers || h.NoMoving) {
		return nil
	}
	p.notes.stalemate = true
	return fmt.Errorf("a stalemate on floor %d, at the %s", v.Run.Floor, v.Screen)
}

func advance(g *game.Game, cmd command.Command) error {
	if err := g.Advance(cmd); err != nil {
		return fmt.Errorf("the bot's %s was refused: %w", cmd.Do, err)
	}
	return nil
}

// survive turns a panic into a fault, so that one bad run does not end a simulation. It must be deferred.
func (p *player) survive(fault *error) {
	if what := recover(); what != nil {
		*fault, p.bot = fmt.Errorf("the bot failed: %v", what), p.newBot(p.Bot, p.Handicap)
	}
}
