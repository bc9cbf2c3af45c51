package battle

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Apply does a command, and plays on until the player must act again or a Wait
// or a Gate holds the phase. The error is a [command.Refusal], after which
// nothing has changed, or else a fault, after which the battle cannot go on.
func (b *Battle) Apply(c command.Command, log *event.Log) error {
	if refusal := b.Check(c); refusal.Refused() {
		return refusal
	}
	f, won := &b.f, b.f.Won
	f.ReserveUnits()
	if f.Log = log; c.Do != command.Release {
		b.effectsRun, f.Revealed = 0, false
	}
	if f.Hold == view.HoldNone && !b.f.Calm {
		f.Actions++
	}
	err := b.do(c)
	if err == nil {
		err = b.resolve()
	}
	if f.Log = nil; f.Fork.Hidden {
		// A card offer follows victory, and a fork cannot see it.
		b.f.Fork.Drawn, b.f.Fork.Ended = b.f.Fork.Drawn || f.Revealed && !b.f.Calm, b.f.Fork.Ended || b.f.Won != won
	} else if f.Outcome != state.OnFloor {
		f.ReleaseUnits()
	}
	return err
}

func (b *Battle) do(c command.Command) error {
	f := &b.f
	switch c.Do {
	case command.Step:
		b.step(c.Dir)
	case command.Dash:
		b.dash(c.Dir, c.Index)
	case command.Play:
		b.play(c.Index, c.At)
	case command.Build:
		f.Build(c.Index, c.At, f.PayForTower(c.Index))
	case command.Upgrade:
		t := f.UnitAt(c.At)
		cost := f.UpgradeCost(t)
		f.Pay(def.PayTowers, cost)
		f.Upgrade(t, cost)
	case command.Scrap:
		f.Scrap(f.UnitAt(c.At), 0)
	case command.Drink:
		b.drink()
	case command.EndTurn:
		b.endTurn()
	case command.Release:
		f.Hold = view.HoldNone
	case command.Choose:
		effect.Asked(f).Answer(c.Index)
	case command.Lift:
		b.boardLift()
	case command.Descend:
		b.f.Outcome = state.Descended
	default:
		return b.autoWalk(c.Do)
	}
	return nil
}

func (b *Battle) step(d def.Dir) {
	f := &b.f
	diver := f.Diver()
	if b.f.Calm {
		b.freeStep(diver.At.Step(d))
		return
	}
	f.Pay(def.PaySteps, 1)
	f.Jump(diver, diver.At.Step(d), event.Moved)
	f.Raise(def.OnStep, diver, diver, 1)
}

func (b *Battle) dash(d def.Dir, short int) {
	f := &b.f
	diver := f.Diver()
	to, _ := b.dashTo(d, short)
	tiles := diver.At.Distance(to)
	f.Pay(def.PayDash, b.dashPrice())
	f.Tally[def.TallyDashes]++
	f.Jump(diver, to, event.Leapt)
	f.Raise(def.OnDash, diver, diver, tiles)
}

func (b *Battle) play(i int, at def.Pos) {
	f := &b.f
	card := f.Hand[i]
	spent := f.PayForCard(card)
	f.Hand, f.Playing = slices.Delete(f.Hand, i, i+1), card
	f.Played++
	f.Tally[def.TallyCardsPlayed]++
	var target *state.Unit
	if card.Target == def.TargetNone {
		at = f.Diver().At
	} else {
		target = f.UnitAt(at)
	}
	f.Log.Add(event.Event{Kind: event.Played, Name: card.Name, At: at})
	frame := diverFrame(card.Effects, target, at)
	frame.Card, frame.Cause, frame.Amount = card, card.Name, spent
	f.Queue(frame)
	f.Announce(&rules.Occasion{On: def.OnPlay, Actor: f.Diver(), Target: target, Tile: at, Amount: spent, Card: card})
}

func diverFrame(script def.Script, target *state.Unit, at def.Pos) state.Frame {
	frame := state.Frame{Script: script, Self: event.Diver, Source: event.Diver, Tile: at, Rank: 1}
	if target != nil {
		frame.Target = target.ID
	}
	return frame
}

// SalveHeal returns the health that a salve gives a diver who has so much of its stat.
func SalveHeal(t *def.Tuning, stat int) int { return max(t.Loot.SalveHeal.Value+stat, 1) }

func (b *Battle) salveHeal() int { return SalveHeal(b.f.Tuning, b.f.DiverStat(def.StatSalveHeal)) }

func (b *Battle) drink() {
	f := &b.f
	f.Salves--
	f.Tally[def.TallySalves]++
	f.Heal(f.Diver(), b.salveHeal())
	f.Raise(def.OnSalve, f.Diver(), f.Diver(), 0)
}

// Perform runs a script as if the diver had aimed it at a tile. Examples and the console set things up with it.
func (b *Battle) Perform(script def.Script, at def.Pos, log *event.Log) error {
	f := &b.f
	f.ReserveUnits()
	f.Log, b.effectsRun = log, 0
	defer func() { f.Log = nil }()
	f.Queue(diverFrame(script, f.UnitAt(at), at))
	return b.resolve()
}

// Release passes every Wait and Gate, where there is no screen to wait for.
func (b *Battle) Release(log *event.Log) (err error) {
	for err == nil && b.f.Outcome == state.OnFloor && (b.f.Hold == view.HoldWait || b.f.Hold == view.HoldGate) {
		err = b.Apply(command.Command{Do: command.Release}, log)
	}
	return err
}
