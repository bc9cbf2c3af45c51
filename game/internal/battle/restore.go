package battle

import (
	"math"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rng"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Restore reads a stored battle, and tells r whatever is wrong with it.
// A Wait or a Gate that held it passes at once. The error is a fault in what
// then resolves, as from [Battle.Apply], which is no fault of the snapshot.
//
// Content can change between releases, so what has merely gone out of date is
// mended: a unit in what is now a wall steps aside, and a move or a script that is gone is dropped.
func Restore(setup Setup, s snapshot.Battle, r *snapshot.Reader) (*Battle, error) {
	b := prepare(setup)
	f := &b.f
	b.enter(s.Phase)
	b.act = act{unit: s.Actor, left: r.Within("speed left", s.Left, -1, math.MaxInt32), walking: s.Walking}
	b.restoreCounts(s, r)
	b.restoreCards(s, r)
	b.restoreLoot(s, r)
	if !b.restoreUnits(s, r) {
		return b, nil
	}
	b.markCarriers()
	for _, l := range s.Laid {
		f.Lay(snapshot.Find(r, "terrain", f.Content.Terrains, l.ID), b.onBoard(l.At, r))
	}
	b.restoreStack(s, r)
	r.Require(s.Phase == snapshot.PlayerPhase || s.Hold != view.HoldNone, "the round has stopped for no reason")
	r.Require(!s.Calm || s.Won, "the floor is calm before victory")
	if sound := r.Err() == nil; sound && s.Hold != view.HoldNone {
		return b, b.playOn()
	}
	return b, nil
}

// playOn passes every Wait and Gate. A Choice is still on the stack, so it is asked again.
func (b *Battle) playOn() error {
	err := b.resolve()
	for err == nil && b.outcome == Playing && (b.f.Hold == view.HoldWait || b.f.Hold == view.HoldGate) {
		err = b.Apply(command.Command{Do: command.Release}, nil)
	}
	return err
}

func (b *Battle) restoreCounts(s snapshot.Battle, r *snapshot.Reader) {
	f := &b.f
	f.Clock, b.serial = r.Count("the clock", s.Clock), r.Within("enemies entered", s.Serial, 0, math.MaxInt16/2)
	b.waves = min(r.Count("waves", s.Waves), len(b.encounter.Waves))
	f.Energy, f.Steps, f.DashIn = r.Count("energy", s.Energy), r.Count("steps", s.Steps), r.Count("dash cooldown", s.DashIn)
	f.Coin, f.Salves = r.Count("Coin", s.Coin), r.Count("salves", s.Salves)
	owed := func(n int) int { return r.Within("what is owed", n, -math.MaxInt32, math.MaxInt32) }
	f.Owed = field.Owed{Energy: owed(s.OwedEnergy), Steps: owed(s.OwedSteps), Draw: owed(s.OwedDraw)}
	f.Moved, f.Played, f.Shuffled = r.Count("tiles moved", s.Moved), r.Count("cards played", s.Played), s.Shuffled
	f.Scrapped, f.Summoned = r.Count("towers scrapped", s.Scrapped), r.Count("enemies summoned", s.Summoned)
	f.Actions, f.Tally, f.Cause = r.Count("actions", s.Actions), r.Tally(s.Tally), s.Cause
	f.Shuffle, b.intents = rng.Stream(s.Shuffle), rng.Stream(s.Intents)
	b.won, b.calm, b.walked = s.Won, s.Calm, r.Count("steps walked", s.Walked)
	if b.boarding = s.Boarding != nil; b.boarding {
		b.lift = b.onBoard(*s.Boarding, r)
	}
	for _, use := range s.Uses {
		f.Uses = append(f.Uses, field.Use{Hook: use.Hook, Floor: r.Count("uses", use.Floor), Round: r.Count("uses", use.Round)})
	}
}

func (b *Battle) restoreCards(s snapshot.Battle, r *snapshot.Reader) {
	f := &b.f
	f.Hand, f.Draw = r.Cards(f.Content, s.Hand), r.Cards(f.Content, s.Draw)
	f.Discard, f.Gone = r.Cards(f.Content, s.Discard), r.Cards(f.Content, s.Gone)
	f.Playing = b.restoreCard(s.Playing, r)
	r.Require(len(f.Hand) <= f.Tuning.Battle.HandLimit.Max, "the hand holds too many cards")
}

func (b *Battle) restoreCard(stored []snapshot.Card, r *snapshot.Reader) *def.Card {
	if cards := r.Cards(b.f.Content, stored); len(cards) > 0 {
		return cards[0]
	}
	return nil
}

func (b *Battle) restoreLoot(s snapshot.Battle, r *snapshot.Reader) {
	for _, it := range s.Items {
		b.items = append(b.items, item{loot.Restore(b.f.Content, it.Loot, r), it.Where, b.onBoard(it.At, r), it.Serial})
	}
	for _, at := range s.Chests {
		b.chests = b.chests.With(b.onBoard(at, r))
	}
	b.vault, b.key = s.Vault && len(b.f.Layout.Vault) > 0, s.Key
	b.haul, b.opened, b.rivalGoal = r.Count("the haul", s.Haul), r.Count("chests opened", s.Opened), b.onBoard(s.RivalGoal, r)
}

func (b *Battle) onBoard(p def.Pos, r *snapshot.Reader) def.Pos {
	r.Require(b.f.Board.Has(p), "something lies off the board")
	return p
}

func (b *Battle) restoreUnits(s snapshot.Battle, r *snapshot.Reader) bool {
	f := &b.f
	if !r.Require(len(s.Units) > 0 && len(s.Units) <= field.MaxUnits, "there are no units, or too many") {
		return false
	}
	var taken grid.Set
	for i, stored := range s.Units {
		r.Require(stored.ID > f.NextID && (i > 0 || stored.ID == event.Diver), "the units are out of order")
		r.Require((stored.Role == view.RoleDiver) == (i == 0), "the diver is not the first unit, and only that")
		r.Require(stored.Dead || !taken.Has(stored.At), "two units share a tile")
		r.Require(!stored.Dead || i > 0 && s.Hold != view.HoldNone, "a dead unit is on the board")
		if f.Units, f.NextID = append(f.Units, b.restoreUnit(stored, r)), stored.ID; stored.Dead {
			f.Fallen++
		} else {
			taken = taken.With(stored.At)
		}
	}
	f.NextID = event.UnitID(r.Within("the next id", int(s.NextID), int(f.NextID), math.MaxInt16))
	for i := range f.Units {
		if u := &f.Units[i]; !f.Ground.Less(f.Barred(u)).Has(u.At) {
			u.At, _ = f.Free().Less(f.Barred(u)).Nearest(u.At)
		}
	}
	return true
}

func (b *Battle) restoreUnit(s snapshot.Unit, r *snapshot.Reader) field.Unit {
	f := &b.f
	u := field.Unit{
		ID: s.ID, Role: s.Role, At: b.onBoard(s.At, r), Dead: s.Dead, Armour: r.Count("armour", s.Armour),
		MaxHealth: r.Count("maximum health", s.MaxHealth), Health: r.Within("health", s.Health, 0, s.MaxHealth),
	}
	r.Require(s.Dead || s.Health > 0, "a unit stands with no health")
	for _, status := range s.Statuses {
		u.Statuses = append(u.Statuses, field.Stack{
			Status: snapshot.Find(r, "status", f.Content.Statuses, status.ID),
			N:      r.Within("stacks", status.Stacks, 1, field.MostStacks), Fresh: status.Fresh,
		})
	}
	r.Require(min(s.Paid, s.Pattern, s.Chased, s.Cycle, s.Serial) >= 0 && min(s.Shown.Damage, s.Shown.Speed) >= 0, "a unit has a negative count")
	switch {
	case s.Role == view.RoleTower:
		r.Require(s.Design >= 0 && int(s.Design) < len(f.Designs) && s.Level >= 1, "a tower has no design, or no level")
		u.Design, u.Level, u.Paid = s.Design, s.Level, s.Paid
	case s.Role.Enemy():
		u.Enemy = snapshot.Find(r, "enemy", f.Content.Enemies, s.Enemy)
		u.Pattern, u.Chased, u.Cycle, u.Serial = s.Pattern, min(s.Chased, mostChased), s.Cycle, s.Serial
		u.Asleep, u.Roused, u.Pinned, u.Shown = s.Asleep, s.Roused, s.Pinned, field.Force(s.Shown)
		r.Require(!s.Asleep || s.Role >= view.RoleSleeper && s.Intent == 0, "an enemy sleeps that cannot")
		if r.Count("an intent", s.Intent) > 0 && s.Intent <= len(u.Enemy.Moves) {
			if u.Intent = &u.Enemy.Moves[s.Intent-1]; u.Intent.Kind == def.Aimed {
				u.Aim = grid.Of(s.Aim...).And(f.Board)
			}
		}
	}
	return u
}

func (b *Battle) restoreStack(s snapshot.Battle, r *snapshot.Reader) {
	f := &b.f
	r.Require(len(s.Stack) <= mostWaiting && (len(s.Stack) == 0 || s.Hold != view.HoldNone), "effects wait for no reason")
	for _, stored := range s.Stack {
		frame := field.Frame{
			Script: f.Content.Script(stored.Script), Next: r.Count("an effect's place", stored.Next), Card: b.restoreCard(stored.Card, r),
			Self: stored.Self, Target: stored.Target, Source: stored.Source, Tile: b.onBoard(stored.Tile, r),
			Amount: r.Count("an amount", stored.Amount), Rank: r.Count("a rank", stored.Rank), Cause: stored.Cause,
		}
		if stored.Hook {
			frame.Hook = f.Content.Hook(stored.Script)
		}
		r.Require(f.Unit(frame.Self) != nil && !frame.Script.Any(outOfScope), "an effect belongs to nobody in the battle")
		if frame.Next < len(frame.Script) {
			f.Stack = append(f.Stack, frame)
		}
	}
}

func outOfScope(e *def.Effect) bool { return e.Do.Spec().Scope&def.InBattle == 0 }
