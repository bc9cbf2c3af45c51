package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/field"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// judge checks for a result, and reports whether there is a new one. If both sides fell, it is a defeat.
func (b *Battle) judge() bool {
	if b.f.Diver().Dead {
		b.f.Drop()
		b.outcome = Died
		return true
	}
	if b.won || !b.goalMet() {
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
	bossFell, bossLives, foesLive := false, false, false
	for i := range f.Units {
		u := &f.Units[i]
		if u.Role == view.RoleBoss {
			bossFell, bossLives = bossFell || u.Dead, bossLives || !u.Dead
		}
		foesLive = foesLive || u.IsEnemy() && u.Role <= view.RoleBoss
	}
	if b.encounter.Victory == def.VictoryBoss && bossFell && !bossLives {
		return true
	}
	return !foesLive && !b.wavesLeft() && !b.splitting()
}

// splitting reports whether a dead enemy is about to leave others behind.
func (b *Battle) splitting() bool {
	return b.f.Waiting() && b.f.CanSummon() && slices.ContainsFunc(b.f.Stack, func(frame field.Frame) bool {
		return frame.Script[frame.Next:].Any(func(e *def.Effect) bool { return e.Do == def.DoSummon })
	})
}

func (b *Battle) win() {
	f := &b.f
	effect.PayEarnings(f)
	b.dropLoot()
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && (u.Role <= view.RoleBoss || b.encounter.Victory == def.VictorySurvive) {
			f.Remove(u)
			f.Tell(u, event.Event{Kind: event.Dissolved})
		}
	}
	f.Sweep()
	b.won, b.boarding, f.Revealed = true, false, true
	if f.Tally[def.TallyDamageTaken] == 0 {
		f.Tally[def.TallyFlawless]++
	}
	f.Log.Add(event.Event{Kind: event.Won})
	f.Raise(def.OnBattleEnd, f.Diver(), nil, 0)
	// The rest of the round is dropped too. Sleepers that are awake fight on in the next.
	if b.phase > snapshot.PlayerPhase {
		if b.discardHand {
			f.DiscardHand()
		}
		b.enter(snapshot.RoundEnd)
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
	if b.boarding && f.Diver().At == b.lift {
		b.leaveByLift()
	}
	b.calm, b.boarding, b.walked = true, false, 0
	f.Discard, f.Hand, f.Unseen = append(f.Discard, f.Hand...), f.Hand[:0], 0
	f.Energy, f.Steps, f.DashIn, f.Diver().Armour, f.Revealed = 0, 0, 0, 0, true
	f.Cleanse(f.Diver(), nil)
	b.enter(snapshot.PlayerPhase)
}
