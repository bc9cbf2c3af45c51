package board

import (
	"fmt"
	"slices"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// Playback is the events of one command, laid out in time. The game has already
// applied them: a playback only shows the board on its way from one view to the next.
type Playback struct {
	screen.Access
	before, after   *view.Battle
	events          []timedEvent
	turn            bool // it is the end of a turn
	settled, length time.Duration
}

// timedEvent is an event with its timing. The next starts after hold, and this one stays visible for show.
type timedEvent struct {
	event.Event
	start, hold, show time.Duration
}

const (
	ms = time.Millisecond

	stride      = 55 * ms
	freeze      = 120 * ms // of a flank crit
	rise        = 650 * ms // of a number
	announce    = 1100 * ms
	drill       = 200 * ms
	fall        = 350 * ms // of the lode, until it lands
	gateLength  = 3000 * ms
	entrance    = 2000 * ms
	phaseLength = 900 * ms // however many act, besides freezes and announcements
	mostFreezes = 3
)

// NewPlayback lays out the events that led from before to after, which is nil if the battle is over.
func NewPlayback(before, after *view.Battle, events []event.Event, access screen.Access) *Playback {
	r := &Playback{Access: access, before: before, after: after}
	var natural time.Duration
	for _, e := range events {
		r.turn = r.turn || e.Kind == event.TurnEnded && !before.Calm
		natural += r.pace(e)
	}
	speedUp := min(float64(phaseLength)/float64(max(natural, 1)), 1)
	freezes := 0
	for _, e := range events {
		b := timedEvent{Event: e, start: r.settled, hold: time.Duration(float64(r.pace(e)) * speedUp)}
		if e.Kind == event.Damaged && e.Crit && freezes < mostFreezes {
			b.hold, freezes = freeze, freezes+1
		}
		pause, show := durations(e)
		b.hold += pause
		b.show = max(b.hold, show)
		r.events = append(r.events, b)
		r.settled += b.hold
		r.length = max(r.length, b.start+b.show)
	}
	return r
}

// Entrance returns the playback with which a boss's fight opens. It holds nothing up.
func Entrance(b *view.Battle, access screen.Access) *Playback {
	words := present.Goal(b.Victory, b.Rounds) + "."
	if lives := b.Boss().Cycles; lives > 1 {
		words = fmt.Sprintf("It has %d lives, each longer than the last.", lives)
	}
	shown := timedEvent{Event: event.Event{Kind: event.Gated, Text: words}, show: entrance}
	return &Playback{Access: access, before: b, after: b, events: []timedEvent{shown}, length: entrance}
}

// pace returns how long an event holds up the next when there is no hurry.
func (r *Playback) pace(e event.Event) time.Duration {
	switch e.Kind {
	case event.Moved, event.Pushed:
		if e.Unit == event.Diver && e.Kind == event.Moved {
			// The diver's own step shows at once. Only a long walk is followed.
			if !r.before.Calm || r.after != nil && r.before.Units[0].At.Distance(r.after.Units[0].At) == 1 {
				return 0
			}
			return stride / 2 * time.Duration(len(e.Tiles)-1)
		}
		return stride * time.Duration(max(len(e.Tiles)-1, 0))
	case event.Fired:
		return 160 * ms
	case event.Struck, event.Cast:
		return 110 * ms
	case event.Entered, event.Killed, event.Dissolved:
		if r.turn {
			return 50 * ms
		}
	default:
	}
	return 0
}

// durations returns the pause that an event needs however many there are, and how long it stays in sight.
func durations(e event.Event) (pause, show time.Duration) {
	switch e.Kind {
	case event.Waited:
		return time.Duration(e.Amount) * ms, 0
	case event.Gated:
		return gateLength, 0
	case event.Boarding:
		return 600 * ms, 0
	case event.Drilled:
		return drill, drill + rise
	case event.Lodefall:
		return fall, fall + rise
	case event.Won, event.LiftArrived, event.LiftClosed, event.RivalTurned, event.Returned, event.LodeSealed:
		return 0, announce
	case event.Killed:
		if e.Unit == event.Diver {
			return 300 * ms, 0
		}
		return 0, rise
	case event.Damaged, event.Absorbed, event.Healed, event.Armoured, event.Woke, event.PickedUp,
		event.Dropped, event.Opened, event.Built, event.Upgraded, event.Entered, event.Dissolved, event.Cast,
		event.Triggered, event.Eaten, event.Dug, event.Summoned:
		return 0, rise
	default:
		return 0, 0
	}
}

// Settled returns when the board has caught up with the game.
func (r *Playback) Settled() time.Duration { return r.settled }

// Length returns when the last number has faded. It is zero if there is nothing to see.
func (r *Playback) Length() time.Duration { return r.length }

// Played returns how many of the events have been shown by a time.
func (r *Playback) Played(elapsed time.Duration) int {
	n := 0
	for n < len(r.events) && r.events[n].start <= elapsed {
		n++
	}
	return n
}

// At returns the battle as it looks after so long. It has no forecast.
func (r *Playback) At(elapsed time.Duration) *view.Battle {
	b := *r.before
	b.Forecast = nil
	b.Units, b.Loot, b.Exits = slices.Clone(b.Units), slices.Clone(b.Loot), slices.Clone(b.Exits)
	if b.Lode != nil {
		b.Lode = new(*b.Lode)
	}
	for _, timedEvent := range r.events[:r.Played(elapsed)] {
		replayLode(b.Lode, timedEvent.Event)
		r.replay(&b, timedEvent, elapsed)
	}
	return &b
}

// replay copies what an event reports into a view.
func (r *Playback) replay(b *view.Battle, e timedEvent, elapsed time.Duration) {
	u := b.Unit(e.Unit)
	if u == nil {
		r.replayPlace(b, e.Event)
		return
	}
	switch e.Kind {
	case event.Moved, event.Pushed, event.Leapt:
		if last := len(e.Tiles) - 1; last >= 0 {
			u.At = e.Tiles[min(last, 1+int(float64(last)*widget.Progress(elapsed-e.start, e.hold)))]
		}
	case event.Damaged, event.Healed, event.Upgraded:
		u.Health = e.Left
	case event.Returned:
		u.Health, u.MaxHealth, u.Cycle = e.Left, e.Left, e.Amount
	case event.Absorbed, event.Armoured:
		u.Armour = e.Left
	case event.Pinned:
		u.Pinned = true
	case event.Woke, event.RivalTurned:
		u.Asleep = false
	case event.Fired, event.Cancelled:
		u.Intent = nil
	case event.Killed, event.Dissolved, event.Scrapped, event.RivalLeft:
		if e.Unit != event.Diver {
			b.Units = slices.DeleteFunc(b.Units, func(u view.Unit) bool { return u.ID == e.Unit })
		}
	default:
	}
}

func replayLode(l *view.Lode, e event.Event) {
	switch {
	case l == nil:
	case e.Kind == event.Drilled || e.Kind == event.Eaten:
		l.Ore, l.Lit = l.Ore[max(len(l.Ore)-e.Left, 0):], l.Next
	case e.Kind == event.Lodefall:
		l.State, l.Falls = view.LodeSpent, nil
	case e.Kind == event.LodeSealed:
		l.State = view.LodeSealed
	}
}

// replayPlace replays an event that brings a new unit, or has none.
func (r *Playback) replayPlace(b *view.Battle, e event.Event) {
	here := func(loot view.Loot) bool { return loot.At == e.At && loot.Name == e.Name }
	switch e.Kind {
	case event.Entered, event.Built, event.Summoned:
		u := view.Unit{ID: e.Unit, Side: view.SideEnemy, Size: 1, Role: view.RoleWave, Name: e.Name, Health: e.Left, MaxHealth: e.Left}
		if e.Kind == event.Summoned {
			u.Side, u.Role = view.SideDiver, view.RoleAlly
		}
		if r.after != nil && r.after.Unit(e.Unit) != nil {
			u = *r.after.Unit(e.Unit)
		}
		u.At, u.Intent = e.At, nil
		b.Units = append(b.Units, u)
	case event.Dropped:
		if r.after != nil {
			if i := slices.IndexFunc(r.after.Loot, here); i >= 0 {
				b.Loot = append(b.Loot, r.after.Loot[i])
			}
		}
	case event.PickedUp, event.Opened:
		b.Loot = slices.DeleteFunc(b.Loot, here)
	case event.LiftArrived:
		setExit(b, e.At, view.ExitOpen)
	case event.LiftClosed:
		setExit(b, e.At, view.ExitClosed)
	default:
	}
}

func setExit(b *view.Battle, at def.Pos, state view.ExitState) {
	for i := range b.Exits {
		if b.Exits[i].At == at {
			b.Exits[i].State = state
		}
	}
}

// frozen reports whether the event is a crit that is holding everything still.
func (b timedEvent) frozen(elapsed time.Duration) bool {
	return b.Kind == event.Damaged && b.Crit && elapsed < b.start+b.hold
}
