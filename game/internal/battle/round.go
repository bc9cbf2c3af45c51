package battle

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/field"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// One command may run so many effects, and leave so many waiting, before it counts as an endless chain.
const (
	mostEffects = 10_000
	mostWaiting = 1_000
)

// resolve plays on until the player must act, something holds the phase, or the floor is over.
func (b *Battle) resolve() error {
	f := &b.f
	for b.outcome == Playing && !b.over && f.Hold == view.HoldNone {
		waiting := f.Waiting()
		switch {
		case f.Fallen > 0 && b.judge():
		case waiting:
			if b.spent++; b.spent > mostEffects || len(f.Stack) > mostWaiting {
				top := f.Stack[len(f.Stack)-1]
				return fmt.Errorf("an endless chain of hooks was cut off at %s", top.Script[0].In.Key())
			}
			effect.Step(f)
		case f.Fallen > 0:
			b.dropLoot()
			f.Sweep()
		case !b.advance():
			return nil
		}
	}
	f.Waiting() // what is held must all be on the stack, to be stored
	return nil
}

// advance takes the round one step on, and reports whether there is more to do without the player.
func (b *Battle) advance() bool {
	b.f.PutAway()
	if b.won && !b.calm && !b.anyAwake() {
		b.becomeCalm()
	}
	switch b.phase {
	case snapshot.PlayerTurnStart:
		b.startTurn()
	case snapshot.Drawing:
		b.drawHand()
	case snapshot.PlayerPhase:
		return b.settle()
	case snapshot.PlayerTurnEnd:
		b.fireNextTower()
	case snapshot.Discarding:
		if b.discardHand {
			b.f.DiscardHand()
		}
		b.f.LockIntents()
		b.enter(snapshot.EnemyPhase)
	case snapshot.EnemyPhase:
		b.moveNextEnemy()
	case snapshot.RoundEnd:
		b.endRound()
	}
	return true
}

func (b *Battle) enter(phase snapshot.Phase) {
	b.phase, b.act = phase, act{}
	b.f.Acting, b.f.Late = phase == snapshot.PlayerPhase, phase == snapshot.EnemyPhase
}

func (b *Battle) startTurn() {
	f := &b.f
	f.Log.Add(event.Event{Kind: event.TurnStarted, Amount: b.Turns()})
	f.NewRound()
	if f.Clock > 0 {
		for i := range f.Units {
			if u := &f.Units[i]; u.Enemy == nil {
				u.Armour = min(u.Armour, max(f.Stat(u, def.StatKeepArmour), 0))
			}
		}
		// Coin stops with the last wave, so that waiting earns nothing.
		if !b.won && f.Clock <= (len(b.encounter.Waves)-1)*b.waveGap {
			f.GainCoin(max(b.coinPerRound+f.DiverStat(def.StatCoinPerRound), 0))
		}
	}
	f.DashIn = max(f.DashIn-1, 0)
	f.Energy, f.Steps = b.maxEnergy(), b.maxSteps()
	f.Raise(def.OnTurnStart, f.Diver(), nil, 0)
	b.enter(snapshot.Drawing)
}

func (b *Battle) maxEnergy() int { return max(b.energy+b.f.DiverStat(def.StatEnergy), 0) }

func (b *Battle) maxSteps() int {
	return max(b.steps+b.f.DiverStat(def.StatSteps)+b.f.DiverStat(def.StatSpeed), 1)
}

// drawHand is the one step of a round that is random, so it is where a fork stops.
// Intents are planned here, not as each enemy acts, so that nothing before it can depend on them.
func (b *Battle) drawHand() {
	f := &b.f
	owed := f.Owed
	f.Owed = field.Owed{}
	b.enter(snapshot.PlayerPhase)
	f.GainEnergy(owed.Energy)
	f.GainSteps(owed.Steps)
	if f.Revealed = true; f.Hidden {
		b.over = true
		return
	}
	b.planIntents()
	if f.Clock == 0 {
		f.DrawCards(b.handSize + f.DiverStat(def.StatOpeningHand) + owed.Draw)
	} else {
		f.DrawCards(b.draw + f.DiverStat(def.StatDraw) + owed.Draw)
	}
}

// settle lets the floor answer where the diver now stands, and reports whether it did.
func (b *Battle) settle() bool {
	f := &b.f
	b.collect()
	b.rouse()
	if b.calm && b.anyAwake() {
		b.calm = false
		b.enter(snapshot.PlayerTurnStart)
		return true
	}
	for i := range f.Units {
		if u := &f.Units[i]; u.Roused {
			b.plan(u, false)
		}
	}
	return f.Waiting() || b.judge()
}

func (b *Battle) endTurn() {
	b.f.Revealed = true
	if b.calm {
		b.idle()
		return
	}
	b.f.Log.Add(event.Event{Kind: event.TurnEnded})
	b.enter(snapshot.PlayerTurnEnd)
}

// fireNextTower fires one shot, in build order. After the last come the end-of-turn hooks.
func (b *Battle) fireNextTower() {
	f := &b.f
	for i := range f.Units {
		t := &f.Units[i]
		if !t.IsTower() || t.ID < b.act.unit {
			continue
		}
		if t.ID > b.act.unit {
			b.act = act{unit: t.ID, left: f.Shots(t)}
		}
		if b.act.left > 0 {
			b.act.left--
			f.Fire(t, 0)
			return
		}
	}
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() {
			u.Armour = min(u.Armour, max(f.Stat(u, def.StatKeepArmour), 0))
		}
	}
	f.Raise(def.OnTurnEnd, f.Diver(), nil, 0)
	b.enter(snapshot.Discarding)
}

func (b *Battle) endRound() {
	f := &b.f
	if b.boarding && f.Diver().At == b.lift {
		b.leaveByLift()
		return
	}
	b.boarding = false
	for i := range f.Units {
		u := &f.Units[i]
		u.Pinned, u.Intent, u.Aim, u.Shown = false, nil, noTiles, field.Force{}
		u.Fade()
	}
	b.tick()
	b.enter(snapshot.PlayerTurnStart)
	if !b.judge() && b.nextWave() == 0 && b.wavesLeft() {
		b.enterWave()
	}
}
