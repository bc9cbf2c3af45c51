// Package bot plays Lodefall. A bot sees what a player sees and no more: views,
// and forks with everything hidden taken out. It knows no card, part or enemy
// by id, and reads no effect: it values a thing by playing it, or by [Weights] that
// were learnt so. That is how it plays mods too.
package bot

//go:generate go run lodefall/game/enum/gen .

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

// Kind is how well a bot plays.
//
// enum
type Kind uint8

// The bots.
const (
	Best   Kind = iota // searches the whole turn
	Casual             // looks one move ahead, and has whims: a new player
	Random             // makes any legal move
)

// Handicap holds a bot back, to show what a part of the game is worth. The zero Handicap is none.
type Handicap struct {
	// NoCards, NoTowers and NoMoving each take a pillar of the fight away.
	NoCards, NoTowers, NoMoving bool
	// FlankBlind plans as if no shot could crit.
	FlankBlind bool
	// AlwaysDescend never takes a lift. BankAfter takes one after that floor, and none before.
	AlwaysDescend bool
	BankAfter     int
	// Drill is how it treats the lode.
	Drill Drill
	// Trick is a cheap way to play, which it tries.
	Trick Trick
	// Grab goes for the chests and then for a lift, and fights only to get there.
	Grab bool
	// Favour is a build: it takes only that pool's cards, and prefers its parts and relics.
	Favour *def.Pool
	// Explore takes cards, parts, relics and boons by lot, so that their effect on winning can be told from its taste.
	Explore bool
}

// Bot picks moves. It is not safe for concurrent use.
type Bot struct {
	kind Kind
	Handicap
	seed rng.Seed
	dice rng.Stream

	weights   *Weights
	appraiser *Appraiser
	// These remember the appraiser's answers, as this bot weighs them.
	statusValues  map[*def.Status]*statusValues
	passiveValues map[def.Held]float64
	courses       map[*def.Level]course
	// A bot that is probing waits for no other probe, unless it is curious, and then only for those of
	// what lingers. It puts no value on the status, terrain or resource that is ignored. One that is walking takes no relic.
	probing, curious, walking bool
	ignored                   game.Change

	// fork is all that it knows of the game.
	fork   game.Game
	legal  []command.Command
	search search
}

// New returns a bot. The seed is for its own whims, and has nothing to do with a run's.
func New(kind Kind, handicap Handicap, seed string) *Bot {
	b := &Bot{kind: kind, Handicap: handicap}
	b.Use(nil)
	b.Reseed(seed)
	return b
}

// Use makes the bot play by other weights. Nil is the shipped ones.
func (b *Bot) Use(w *Weights) {
	b.weights, b.appraiser, b.search.plan = w, nil, nil
	b.statusValues, b.passiveValues, b.courses = map[*def.Status]*statusValues{}, map[def.Held]float64{}, map[*def.Level]course{}
}

// look takes a fork of the game.
func (b *Bot) look(g *game.Game) {
	if b.appraiser == nil || b.appraiser.content != g.Content() || b.appraiser.kit != g.Kit() {
		if b.Use(b.weights); b.weights == nil {
			b.weights = Shipped()
		}
		b.appraiser = b.weights.KitAppraiser(g.Content(), g.Kit())
	}
	if b.fork.CopyFrom(g); b.FlankBlind {
		b.fork.IgnoreFlanks()
	}
}

// Reseed makes the bot play as a new one would, though faster, as it keeps its appraisals.
func (b *Bot) Reseed(seed string) {
	b.seed, b.dice, b.search.plan = rng.SeedOf(seed), rng.Stream(rng.SeedOf(seed)), nil
}

// Hint returns the move that the best bot would make.
func Hint(g *game.Game) command.Command { return New(Best, Handicap{}, "").Choose(g) }

// Choose returns one of the game's legal moves, and leaves the game as it is.
// On a fork that has ended there is none, and it returns the zero Command.
func (b *Bot) Choose(g *game.Game) command.Command {
	switch hold := g.Held(); {
	case g.Ended():
		return command.Command{}
	case hold == view.HoldWait || hold == view.HoldGate:
		return do(command.Release)
	case b.kind == Random:
		return b.anyMove(g)
	}
	b.look(g)
	if cmd := b.decide(); !g.Check(cmd).Refused() {
		return cmd
	}
	return g.Legal()[0] // a mod has made something that no rule of thumb foresaw
}

func (b *Bot) decide() command.Command {
	if cmd, planned := b.search.following(&b.fork); planned {
		return cmd
	}
	switch v := b.fork.View(); v.Screen {
	case view.ScreenBattle:
		if v.Battle.Calm && v.Battle.Hold == view.HoldNone {
			return b.wander(&v)
		}
		return b.fight(&v)
	case view.ScreenCamp:
		return b.camp(v.Camp)
	case view.ScreenPath:
		return b.path(&v)
	case view.ScreenReward, view.ScreenPick:
		return b.draft(&b.fork, &v)
	case view.ScreenShop:
		return b.shop(&v)
	case view.ScreenEvent:
		return b.event(&v)
	case view.ScreenRelic:
		return b.relic(&v)
	case view.ScreenBuild:
		return b.build(&v)
	case view.ScreenBoon:
		return b.boon(&v)
	case view.ScreenAssembly:
		return b.assemble(v.Run)
	case view.ScreenExit:
		if b.banks(v.Run, false) {
			return do(command.Lift)
		}
		return do(command.Descend)
	default:
		return do(command.Leave)
	}
}

// can reports whether the game would take a command.
func (b *Bot) can(cmd command.Command) bool { return !b.fork.Check(cmd).Refused() }

func do(what command.Do) command.Command { return command.Command{Do: what} }

func doWith(what command.Do, index int) command.Command {
	return command.Command{Do: what, Index: index}
}

// ballot finds the command with the most merit. The first wins a tie.
type ballot struct {
	winner command.Command
	merit  float64
}

func (v *ballot) offer(cmd command.Command, merit float64) {
	if v.winner.Do == command.None || merit > v.merit {
		v.winner, v.merit = cmd, merit
	}
}
