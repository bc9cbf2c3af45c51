// Package field holds the state of a fight and the few ways in which it can
// change: damage, movement, shots, statuses, cards. Each change logs its
// events and queues the hooks that it sets off. The effect package runs what
// is queued; the battle package decides whose turn it is.
package field

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

// MaxUnits is the most units on a board. Further ones do not enter.
const MaxUnits = 64

// Field is plain data, and cheap to copy: slices that seldom change are
// shared between copies, and replaced instead of written to.
type Field struct {
	*Setting

	// Units holds the diver first, then the others by id. The dead stay until
	// their hooks have run. After [Field.Reserve] it never outgrows its capacity, so pointers into it hold.
	Units  []Unit
	NextID event.UnitID
	// Fallen counts the dead that are still in Units.
	Fallen int
	Laid   []Laid // shared

	Hand, Discard []*def.Card
	Draw, Gone    []*def.Card // shared
	// Playing is the card whose effects are running.
	Playing *def.Card
	Shuffle rng.Stream
	// Shuffled is true once a card played this turn has had the discards shuffled.
	Shuffled bool

	Energy, Steps, DashIn, Coin, Salves int
	// Owed is what effects gave outside the player's phase, for the next.
	Owed Owed
	// Clock counts the rounds that have ended.
	Clock int
	// Acting is true in the player's phase.
	Acting bool
	// Late is true while enemies act, when a status would fade before it was felt.
	Late bool
	// Actions, Moved and Played count this turn's commands, tiles and cards; Scrapped and Summoned, the floor's towers and enemies.
	Actions, Moved, Played, Scrapped, Summoned int
	Tally                                      def.Tally
	// Cause is what last hurt the diver.
	Cause string

	// Stack holds the effects that wait, the next on top.
	Stack  []Frame
	queued []Frame
	Uses   []Use
	Hold   view.Hold

	// Hidden is true of a fork, in which Unseen counts the cards drawn.
	Hidden bool
	Unseen int
	// Flankless is true of a fork that is played as if there were no flanks.
	Flankless bool
	// Deathless is true of the forecast's fork, which plays on past the diver's death. Doomed records that death.
	Deathless, Doomed bool
	// Revealed is set when the player learns something that was hidden.
	Revealed bool

	Log *event.Log
}

// Owed is energy, steps and cards that come with the next turn.
type Owed struct{ Energy, Steps, Draw int }

// CopyFrom makes f a copy of src, in the memory that f already has.
func (f *Field) CopyFrom(src *Field) {
	units, stack, queued := refill(f.Units, src.Units), refill(f.Stack, src.Stack), refill(f.queued, src.queued)
	hand, discard, uses := refill(f.Hand, src.Hand), refill(f.Discard, src.Discard), refill(f.Uses, src.Uses)
	*f = *src
	f.Units, f.Stack, f.queued, f.Hand, f.Discard, f.Uses = units, stack, queued, hand, discard, uses
	f.Log = nil
}

// Reserve makes room for every unit that can come. A copy needs it before it is played on; one that is only kept does not.
func (f *Field) Reserve() {
	if cap(f.Units) < MaxUnits {
		f.Units = append(make([]Unit, 0, MaxUnits), f.Units...)
	}
}

func refill[T any](dst, src []T) []T { return append(dst[:0], src...) }

// Tell logs an event about a unit.
func (f *Field) Tell(u *Unit, e event.Event) {
	if f.Log != nil {
		e.Unit, e.Name, e.At = u.ID, f.Name(u), u.At
		f.Log.Add(e)
	}
}

// GainCoin gives Coin, or takes as much as there is.
func (f *Field) GainCoin(n int) {
	if n = max(n, -f.Coin); n != 0 {
		f.Coin = min(f.Coin+n, mostOfAnything)
		f.Tally[def.TallyCoinEarned] += max(n, 0)
		f.Log.Add(event.Event{Kind: event.CoinChanged, Amount: n, Left: f.Coin})
	}
}

// mostOfAnything bounds the figures that effects can pile up, so that a save can always hold them.
const mostOfAnything = 999_999

// GainEnergy gives or takes energy: now in the player's phase, or else next turn.
func (f *Field) GainEnergy(n int) { f.gain(&f.Energy, &f.Owed.Energy, n) }

// GainSteps gives or takes steps, as [Field.GainEnergy] does energy.
func (f *Field) GainSteps(n int) { f.gain(&f.Steps, &f.Owed.Steps, n) }

func (f *Field) gain(now, next *int, n int) {
	if f.Acting {
		*now = max(0, min(*now+n, mostOfAnything))
	} else {
		*next = max(-mostOfAnything, min(*next+n, mostOfAnything))
	}
}
