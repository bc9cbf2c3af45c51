package game

import (
	"fmt"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/run"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Turn is one turn of a recorded fight, without the moves that were undone.
type Turn struct {
	// Number counts from 1 in each fight.
	Floor, Number int
	// Legs holds the turn's moves. A new leg begins wherever the player learnt something, as by drawing a card.
	Legs []Leg
}

// Leg is some moves that were all made on what could be seen at one position.
type Leg struct {
	From  Position
	Moves []command.Command
}

// Playback plays a recording again, a step at a time, and finds the turns of its fights.
type Playback struct {
	content *def.Content
	steps   []snapshot.Step
	next    int
	run     *run.Run
	// turn is the one being played, if it has a leg. Unconfirmed are those that no recorded view has followed yet.
	turn        Turn
	unconfirmed []Turn
}

// NewPlayback stands at the start of a recording.
func NewPlayback(c *def.Content, log []snapshot.Step) (*Playback, error) {
	p := &Playback{content: c, steps: withoutRepeats(log)}
	var err error
	p.run, err = recordedStart(c, p.steps)
	return p, err
}

// Progress returns how many steps have been played, and how many there are.
func (p *Playback) Progress() (played, all int) { return p.next, len(p.steps) }

// Step plays the next step, and returns the turns that it shows to have gone as
// recorded. After an error, which says where the recording drifts, it must not be called.
func (p *Playback) Step() ([]Turn, error) {
	step, floor := &p.steps[p.next], p.run.Furthest()
	if step.N != p.next {
		return nil, fmt.Errorf("step %d of the recording is missing", p.next)
	}
	p.next++
	if err := replay(p.content, p.run, step); err != nil {
		if assisted(*step) {
			return nil, fmt.Errorf("the developer tools changed the run, on floor %d", floor)
		}
		return nil, fmt.Errorf("from floor %d on, the run does not play the same under these rules", floor)
	}
	p.follow(step)
	if step.View == nil && step.End == nil && p.next < len(p.steps) {
		return nil, nil
	}
	turns := p.unconfirmed
	p.unconfirmed = nil
	return turns, nil
}

// follow adds a step that has been played to the turn.
func (p *Playback) follow(step *snapshot.Step) {
	switch do := step.Command.Do; {
	case len(p.turn.Legs) == 0:
	case step.Console != "", do == command.GiveUp, p.run.Fault != "":
		p.turn = Turn{}
	case do == command.Undo:
		p.undo()
	case do != command.None:
		p.add(step.Command)
	}
	if len(p.turn.Legs) == 0 && p.run.Fighting() {
		p.turn = Turn{Floor: p.run.Floor, Number: p.run.Round(), Legs: []Leg{p.newLeg()}}
	}
}

func (p *Playback) leg() *Leg { return &p.turn.Legs[len(p.turn.Legs)-1] }

func (p *Playback) newLeg() Leg { return Leg{From: Position{p.content, p.run.Clone()}} }

func (p *Playback) undo() {
	if leg := p.leg(); len(leg.Moves) > 0 {
		leg.Moves = leg.Moves[:len(leg.Moves)-1]
	} else {
		p.turn = Turn{} // it takes back the move that began the fight
	}
}

func (p *Playback) add(cmd command.Command) {
	leg := p.leg()
	leg.Moves = append(leg.Moves, cmd)
	switch {
	case !p.run.Fighting(), p.run.Round() != p.turn.Number, p.run.Won != leg.From.run.Won:
		p.unconfirmed, p.turn = append(p.unconfirmed, p.turn), Turn{}
	case cmd.Do != command.EndTurn && p.run.Check(command.Command{Do: command.Undo}).Refused():
		p.turn.Legs = append(p.turn.Legs, p.newLeg())
	}
}

// Position is where a recorded fight once stood. It holds what was hidden then, and shows none of it.
type Position struct {
	content *def.Content
	run     *run.Run
}

// Fork returns the position as the player saw it.
func (p Position) Fork() *Game {
	g := p.game(Setup{})
	g.run = p.run
	return g.Fork()
}

// Retry starts a sandbox at exactly this position, with the content that it was
// found with. It ends with the fight, and a Dive on its result starts it again.
func (p Position) Retry(s Setup) *Game {
	g := p.game(s)
	g.rewind()
	return g
}

func (p Position) game(s Setup) *Game {
	s.Content, s.Stored = p.content, false
	g := newGame(s)
	g.retry, g.slot.ID, g.slot.Name, g.slot.InRun = p.run, "sandbox", "Sandbox", true
	return g
}

func (g *Game) rewind() {
	g.run, g.slot.InRun, g.slot.Outcome, g.closed = g.retry.Rehearsal(), true, nil, false
}

// endRetry ends a retry whose fight is over.
func (g *Game) endRetry() {
	if g.retry != nil && !g.fork && !g.run.Fighting() && !g.run.Waiting() {
		g.run.EndRehearsal(g.events())
	}
}

// showRetry makes a retry look like the sandbox that it is, though it plays by a dive's rules.
func (g *Game) showRetry(v *view.View) {
	if g.retry == nil || g.fork {
		return
	}
	if v.Run.Mode = view.ModeSandbox; v.Result != nil {
		v.Result.Mode, v.Result.Retry = view.ModeSandbox, true
		v.Result.Turns -= g.retry.Turns() - 1 // only its own
	}
}
