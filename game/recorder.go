package game

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// moment is where a run stands. A recording gets a view whenever that changes.
type moment struct {
	screen       view.Screen
	floor, turns int
	waiting      bool
}

func (g *Game) moment() moment {
	if g.fork {
		return moment{}
	}
	return moment{g.run.Screen(), g.run.Furthest(), g.run.Turns(), g.run.Waiting()}
}

// recordStep records a step and, on a new turn or screen, what the player sees there.
func (g *Game) recordStep(step snapshot.Step, before moment, events []event.Event) {
	tape := g.tape()
	now := g.moment()
	moved := now != before || step.Command.Do == command.EndTurn
	if moved && !now.waiting {
		seen := g.run.View()
		if g.run.Plan().Mode != view.ModeSandbox && g.retry == nil {
			g.setup.Player.meet(g.setup.Content, &seen)
		}
		step.View = trimView(seen)
	}
	if tape == nil {
		return
	}
	if tape.Next == 0 {
		step.Start, step.Mods = new(g.run.Snapshot()), g.setup.Content.Mods
	}
	step.Events, step.Assisted = slices.Clone(events), g.slot.Assisted
	addStep(tape, step)
}

// trimView leaves out of a view what is large and not drawn with a board.
func trimView(v view.View) *view.View {
	if v.Battle != nil && v.Run != nil {
		v.Run.Deck, v.Run.Designs, v.Run.Inventory, v.Run.Repository = nil, [4]view.Design{}, nil, nil
	}
	return &v
}

func addStep(tape *snapshot.Tape, step snapshot.Step) {
	step.N = tape.Next
	tape.Next, tape.Steps = tape.Next+1, append(tape.Steps, step)
}

// tape returns the run's, or nil if it is not recorded.
func (g *Game) tape() *snapshot.Tape {
	if last := len(g.slot.Tapes) - 1; last >= 0 && g.slot.Tapes[last].Run == g.runID() {
		return &g.slot.Tapes[last]
	}
	return nil
}

// Recorded returns the run whose result is on screen, if it was recorded.
func (g *Game) Recorded() (view.RunID, bool) {
	return g.runID(), g.slot.Outcome != nil && g.tape() != nil
}

// mostTapes bounds how many recordings a slot carries for a ghost store that keeps failing.
const mostTapes = 3

func (g *Game) startTape() {
	g.slot.Tapes = slices.DeleteFunc(g.slot.Tapes, func(t snapshot.Tape) bool { return len(t.Steps) == 0 })
	if g.setup.Stored && g.counts() {
		g.slot.Tapes = append(g.slot.Tapes[max(0, len(g.slot.Tapes)+1-mostTapes):], snapshot.Tape{Run: g.runID()})
	}
}

func (g *Game) endTape(end view.Record) {
	if tape := g.tape(); tape != nil {
		addStep(tape, snapshot.Step{End: &end})
	}
}

// trimTape forgets the steps before next, which the ghost store has.
func (g *Game) trimTape(id view.RunID, next int) {
	for i := range g.slot.Tapes {
		if tape := &g.slot.Tapes[i]; tape.Run == id {
			tape.Steps = slices.Clone(tape.Steps[max(0, len(tape.Steps)-(tape.Next-next)):])
		}
	}
}
