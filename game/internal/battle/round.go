package battle

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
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
	for b.f.Outcome == state.OnFloor && !b.f.Fork.Ended && f.Hold == view.HoldNone {
		waiting := f.Pending()
		switch {
		case f.Fallen > 0 && b.checkResult():
		case waiting:
			if b.effectsRun++; b.effectsRun > mostEffects || len(f.Stack) > mostWaiting {
				top := f.Stack[len(f.Stack)-1]
				return fmt.Errorf("an endless chain of hooks was cut off at %s", top.Script.Address().Key())
			}
			effect.Step(f)
		case f.Fallen > 0:
			b.dropLoot()
			f.RemoveDead()
		case !b.advance():
			return nil
		}
	}
	f.Pending() // what is held must all be on the stack, to be stored
	return nil
}

// advance takes the round one step on, and reports whether there is more to do without the player.
func (b *Battle) advance() bool {
	b.f.FinishCard()
	if b.f.Won && !b.f.Calm && !b.anyAwake() {
		b.becomeCalm()
	}
	switch b.f.Phase {
	case state.PlayerTurnStart:
		b.startTurn()
	case state.Drawing:
		b.drawHand()
	case state.PlayerPhase:
		return b.reactToDiver()
	case state.PlayerTurnEnd:
		b.fireNextTower()
	case state.Discarding:
		if b.discardHand {
			b.f.DiscardHand()
		}
		b.f.LockIntents()
		b.f.FallLode()
		b.f.AgeTerrain()
		b.enter(state.EnemyPhase)
	case state.EnemyPhase:
		b.moveNextEnemy()
	case state.RoundEnd:
		b.endRound()
	}
	return true
}

func (b *Battle) enter(phase state.Phase) { b.f.Phase, b.f.Turn = phase, state.Turn{} }

func (b *Battle) startTurn() {
	f := &b.f
	f.Log.Add(event.Event{Kind: event.TurnStarted, Amount: b.Turns()})
	f.NewRound()
	if f.Clock > 0 {
		for i := range f.Units {
			if u := &f.Units[i]; u.Side == view.SideDiver {
				u.Armour = min(u.Armour, max(f.Stat(u, def.StatKeepArmour), 0))
			}
		}
	}
	// Coin stops with the last wave, so that waiting earns nothing.
	f.Refill(!f.Won && f.Clock <= (len(b.encounter.Waves)-1)*b.waveGap)
	f.Raise(def.OnTurnStart, f.Diver(), nil, 0)
	b.enter(state.Drawing)
}

// drawHand is the one step of a round that is random, so it is where a fork stops.
// Intents are planned here, not as each enemy acts, so that nothing before it can depend on them.
func (b *Battle) drawHand() {
	f := &b.f
	owed := f.OwedDraw
	f.OwedDraw = 0
	b.enter(state.PlayerPhase)
	f.PayOwed()
	if f.Revealed = true; f.Fork.Hidden {
		b.f.Fork.Ended = true
		return
	}
	b.planIntents()
	if f.Clock == 0 {
		f.DrawCards(b.handSize + f.DiverStat(def.StatOpeningHand) + owed)
	} else {
		f.DrawCards(b.draw + f.DiverStat(def.StatDraw) + owed)
	}
}

// reactToDiver picks up loot and wakes sleepers near the diver, and reports whether that leaves more to resolve.
func (b *Battle) reactToDiver() bool {
	f := &b.f
	b.collect()
	b.wakeSleepers()
	if b.f.Calm && b.anyAwake() {
		b.f.Calm = false
		b.enter(state.PlayerTurnStart)
		return true
	}
	for i := range f.Units {
		if u := &f.Units[i]; u.JustWoke {
			b.plan(u, false)
		}
	}
	return f.Pending() || b.checkResult()
}

func (b *Battle) endTurn() {
	b.f.Revealed = true
	if b.f.Calm {
		b.idle()
		return
	}
	b.f.Log.Add(event.Event{Kind: event.TurnEnded})
	b.enter(state.PlayerTurnEnd)
}

// fireNextTower fires one shot or moves one ally, in the order in which they came. After the last come the end-of-turn hooks.
func (b *Battle) fireNextTower() {
	f := &b.f
	for i := range f.Units {
		t := &f.Units[i]
		if t.IsAlly() && t.ID > b.f.Turn.Actor {
			f.Turn = state.Turn{Actor: t.ID}
			b.moveAlly(t)
			return
		}
		if !t.IsTower() || t.ID < b.f.Turn.Actor {
			continue
		}
		if t.ID > b.f.Turn.Actor {
			f.Turn = state.Turn{Actor: t.ID, Left: f.Shots(t)}
		}
		if b.f.Turn.Left > 0 {
			b.f.Turn.Left--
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
	b.enter(state.Discarding)
}

func (b *Battle) endRound() {
	f := &b.f
	if f.Boarding.Has(f.Diver().At) {
		b.leaveByLift()
		return
	}
	f.Boarding = noTiles
	for i := range f.Units {
		u := &f.Units[i]
		u.Pinned, u.Intent, u.Aim, u.Shown = false, 0, noTiles, state.IntentFigures{}
		rules.Fade(u)
	}
	b.tick()
	b.enter(state.PlayerTurnStart)
	if b.checkResult() {
		return
	}
	b.endLodeRound(f.Clock >= b.lodeRounds)
	if b.admitWaiting(); b.nextWave() == 0 {
		b.enterWave()
	}
}
