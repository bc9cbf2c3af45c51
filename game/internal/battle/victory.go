package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// checkResult checks for a result, and reports whether there is a new one. If both sides fell, it is a defeat.
func (b *Battle) checkResult() bool {
	if b.f.Diver().Dead {
		b.f.ClearStack()
		b.f.Outcome = state.Died
		return true
	}
	if b.f.Won || !b.goalMet() {
		return false
	}
	b.win()
	return true
}

func (b *Battle) goalMet() bool {
	f := &b.f
	if b.encounter.Victory == def.VictorySurvive && f.Clock >= b.encounter.Rounds {
		return true
	}
	if b.encounter.Victory == def.VictoryBoss && f.Fallen > 0 && b.bossesFell() {
		return true
	}
	return !b.wavesLeft() && len(f.Waiting) == 0 && !b.enemiesLive() && !b.summonPending()
}

// bossesFell reports whether a boss has just died, and none lives.
func (b *Battle) bossesFell() (fell bool) {
	for i := range b.f.Units {
		if u := &b.f.Units[i]; u.Role == view.RoleBoss {
			if fell = u.Dead; !fell {
				break
			}
		}
	}
	return fell
}

// enemiesLive reports whether any is left that must be killed to win.
func (b *Battle) enemiesLive() bool {
	for i := len(b.f.Units) - 1; i > 0; i-- {
		if u := &b.f.Units[i]; u.IsEnemy() && !u.Role.Lurks() {
			return true
		}
	}
	return false
}

// summonPending reports whether a dead enemy is about to leave others behind.
func (b *Battle) summonPending() bool {
	return b.f.Pending() && b.f.CanSummon() && slices.ContainsFunc(b.f.Stack, func(frame state.Frame) bool {
		return effect.Has(frame.Script[frame.Next:], def.AddsEnemies)
	})
}

func (b *Battle) win() {
	f := &b.f
	b.closeLode()
	effect.PayEarnings(f)
	f.Waiting = nil
	b.dropLoot()
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && (!u.Role.Lurks() || b.encounter.Victory == def.VictorySurvive) {
			f.Remove(u)
			f.Emit(u, event.Event{Kind: event.Dissolved})
		}
	}
	f.RemoveDead()
	b.f.Won, f.Boarding, f.Revealed = true, noTiles, true
	if f.Tally[def.TallyDamageTaken] == 0 {
		f.Tally[def.TallyFlawless]++
	}
	f.Log.Add(event.Event{Kind: event.Won})
	f.Raise(def.OnBattleEnd, f.Diver(), nil, 0)
	// The rest of the round is dropped too. Sleepers that are awake fight on in the next.
	if b.f.Phase > state.PlayerPhase {
		if b.discardHand {
			f.DiscardHand()
		}
		b.enter(state.RoundEnd)
	}
}

func (b *Battle) anyAwake() bool {
	for i := range b.f.Units {
		if b.f.Units[i].IsAwake() {
			return true
		}
	}
	return false
}

// becomeCalm ends the rounds. Nothing ticks while the diver walks, so the clock cannot hurt.
func (b *Battle) becomeCalm() {
	f := &b.f
	if f.Boarding.Has(f.Diver().At) {
		b.leaveByLift()
	}
	b.f.Calm, f.Boarding, b.f.Walked = true, noTiles, 0
	f.Discard, f.Hand, f.Fork.Unseen = append(f.Discard, f.Hand...), f.Hand[:0], 0
	f.Diver().Armour, f.Revealed = 0, true
	f.ResetResources()
	f.DismissAllies(0)
	f.RemoveDead()
	f.ClearTimedTerrain()
	f.Cleanse(f.Diver(), nil)
	b.enter(state.PlayerPhase)
}
