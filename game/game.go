// Package game is Lodefall's rules behind one small surface. A [Game] is a
// value that only a command changes:
//
//	command ─▶ Apply ─▶ events
//	             │
//	    View ◀───┴───▶ Snapshot
//
// [Game.Legal] lists the commands, and [Game.Fork] tries them out. The package
// touches no file, clock or terminal: storing goes through the ports in [Stores].
package game

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Setup is what a game is played with. Only Content is needed.
type Setup struct {
	Content *def.Content
	// Player is whose game it is; nil is a new player.
	Player *Player
	// Levels is the campaign; nil is the content's.
	Levels LevelCatalogue
	// Headless passes every Wait and Gate at once, as there is no screen to release them.
	Headless bool
	// Seasoned plays a profile's first run like any other, with the lode, relics and marks from the start.
	Seasoned bool
	// Unlocked opens every diver, kit and pool without its being bought or earned.
	Unlocked bool
	// Stored keeps recordings and settled runs for [Game.Unsaved].
	Stored bool
	// Rules names the content for a scoreboard. The record of a run that is played wholly under it says so.
	Rules string
}

// Game is a playthrough with its run, if one is on. It is not safe for concurrent use.
type Game struct {
	setup    Setup
	campaign progress.Campaign
	// slot is the stored state, but for its Run, which is held by run.
	slot   snapshot.Playthrough
	run    *run.Run
	closed bool
	// retry is set in a sandbox that starts in a recorded fight, to where it starts.
	retry *run.Run

	// fork marks a game that reaches neither the profile nor a store; ended, that its line is over.
	fork, ended bool
	// spare is a run's memory, for CopyFrom to use again.
	spare *run.Run

	log    event.Log
	silent bool
	recent []event.Event
}

func newGame(s Setup) *Game {
	if s.Player == nil {
		s.Player = NewPlayer()
	}
	if s.Levels == nil {
		s.Levels = &s.Content.Campaign
	}
	return &Game{setup: s, campaign: s.Levels.Order()}
}

// Content returns what the game is made of.
func (g *Game) Content() *def.Content { return g.setup.Content }

// Player returns whose game it is.
func (g *Game) Player() *Player { return g.setup.Player }

// Closed reports whether the player has left a game that has no camp to go
// back to: a sandbox, the tutorial, a daily dive, or a playthrough that is over.
func (g *Game) Closed() bool { return g.closed }

// Apply makes a move and returns what happened. Its error is a
// [command.Refusal], and then nothing has changed.
func (g *Game) Apply(cmd command.Command) ([]event.Event, error) {
	if err := g.apply(&cmd); err != nil {
		return nil, err
	}
	return g.Drain(), nil
}

// Advance is like Apply, but collects no events, which is faster.
func (g *Game) Advance(cmd command.Command) error {
	g.silent = true
	err := g.apply(&cmd)
	g.silent = false
	return err
}

func (g *Game) apply(cmd *command.Command) error {
	switch {
	case g.ended:
		return errHidden
	case g.slot.InRun && cmd.Do == command.GiveUp:
		return g.HandlePlayerDeath()
	case g.slot.InRun:
		return g.play(cmd)
	case cmd.Do == command.Dive:
		return g.EnterLevel(*cmd)
	case cmd.Do == command.Leave:
		return g.leave()
	default:
		return g.trade(*cmd)
	}
}

// Check says why Apply would refuse a command.
func (g *Game) Check(cmd command.Command) command.Refusal {
	switch {
	case g.ended:
		return errHidden
	case g.slot.InRun:
		return g.run.Check(cmd)
	case cmd.Do == command.Dive:
		_, no := g.plan(cmd)
		return no
	case cmd.Do == command.Leave:
		return g.checkLeave()
	default:
		_, no := g.afterTrade(cmd, nil)
		return no
	}
}

// Legal returns every move of play that Apply would take, which giving up is
// not. It is empty only when a fork has [Game.Ended].
func (g *Game) Legal() []command.Command { return g.AppendLegal(nil) }

// AppendLegal is Legal, into a buffer of the caller's.
func (g *Game) AppendLegal(buf []command.Command) []command.Command {
	switch {
	case g.ended:
		return buf
	case g.slot.InRun:
		return g.run.Legal(buf)
	case g.Screen() == view.ScreenCamp:
		return g.legalAtCamp(buf)
	default:
		return g.appendIfLegal(buf, command.Command{Do: command.Leave}, command.Command{Do: command.Dive})
	}
}

// AppendMoves is AppendLegal for one kind of move on a board, of which undoing is none. Off a board it appends nothing.
func (g *Game) AppendMoves(buf []command.Command, do command.Do) []command.Command {
	if g.ended || !g.slot.InRun {
		return buf
	}
	return g.run.LegalOf(buf, do)
}

func (g *Game) appendIfLegal(buf []command.Command, cmds ...command.Command) []command.Command {
	for _, cmd := range cmds {
		if !g.Check(cmd).Refused() {
			buf = append(buf, cmd)
		}
	}
	return buf
}

var (
	errHidden = command.Refusal{Reason: command.Hidden}
	errNotNow = command.Refusal{Reason: command.NotNow}
)

func noSuch(what string) command.Refusal { return command.Refusal{Reason: command.NoSuch, What: what} }

// Screen returns what the game is waiting on.
func (g *Game) Screen() view.Screen {
	switch {
	case g.run != nil:
		return g.run.Screen()
	case g.slot.Over():
		return view.ScreenGameOver
	default:
		return view.ScreenCamp
	}
}

// Held returns what holds up the battle's phase, if anything does.
func (g *Game) Held() view.Hold {
	if !g.slot.InRun {
		return view.HoldNone
	}
	return g.run.Held()
}

// View returns what the player may know.
func (g *Game) View() view.View {
	if g.run == nil {
		return view.View{Screen: g.Screen(), Camp: g.camp()}
	}
	v := g.run.View()
	if g.slot.Ironclad && g.inCampaign() {
		v.Run.Lives = g.slot.Lives
	}
	if g.slot.Outcome != nil {
		g.complete(v.Result)
	}
	g.showRetry(&v)
	return v
}

// events returns the log to add events to, or nil during Advance.
func (g *Game) events() *event.Log {
	if g.silent {
		return nil
	}
	return &g.log
}

// recentEvents is how many the monitor shows.
const recentEvents = 20

// Drain returns the events raised since it was last called. Apply calls it; call
// it yourself after opening a game, or after a use case such as
// [Game.EnterLevel]. A novelty that this player has been told of is dropped here.
func (g *Game) Drain() []event.Event {
	events := slices.DeleteFunc(g.log.Events, func(e event.Event) bool {
		return e.Kind == event.Novelty && (g.fork || !g.setup.Player.Hint(e.Name))
	})
	g.log.Events = nil
	if !g.fork {
		g.keepLog(events)
		g.recent = append(g.recent, events...)
		g.recent = slices.Delete(g.recent, 0, max(0, len(g.recent)-recentEvents))
	}
	return events
}

// Route returns the tiles of the diver's shortest way to goal, clear of harm if
// it can be, or nil. It may be longer than the turn's steps allow.
func (g *Game) Route(goal def.Pos) []def.Pos {
	if g.run == nil {
		return nil
	}
	return g.run.Route(goal)
}
