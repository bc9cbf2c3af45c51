package battle

import (
	"lodefall/game/def"
	"lodefall/game/internal/field"
	"lodefall/game/snapshot"
)

// Snapshot returns the battle as it is stored.
func (b *Battle) Snapshot() snapshot.Battle {
	f := &b.f
	s := snapshot.Battle{
		Phase: b.phase, Actor: b.act.unit, Left: b.act.left, Walking: b.act.walking,
		Clock: f.Clock, Waves: b.waves, Serial: b.serial, NextID: f.NextID,
		Hand: snapshot.Cards(f.Hand), Draw: snapshot.Cards(f.Draw), Discard: snapshot.Cards(f.Discard),
		Gone: snapshot.Cards(f.Gone), Playing: storeCard(f.Playing), Shuffle: uint64(f.Shuffle), Intents: uint64(b.intents),
		Energy: f.Energy, Steps: f.Steps, DashIn: f.DashIn, Coin: f.Coin, Salves: f.Salves,
		OwedEnergy: f.Owed.Energy, OwedSteps: f.Owed.Steps, OwedDraw: f.Owed.Draw,
		Actions: f.Actions, Moved: f.Moved, Played: f.Played, Shuffled: f.Shuffled, Scrapped: f.Scrapped, Summoned: f.Summoned,
		Tally: snapshot.TallyOf(&f.Tally), Cause: f.Cause, Hold: f.Hold,
		Won: b.won, Calm: b.calm, Walked: b.walked, Chests: b.chests.List(), Opened: b.opened,
		Vault: b.vault, Key: b.key, Haul: b.haul, RivalGoal: b.rivalGoal,
	}
	if b.boarding {
		s.Boarding = new(b.lift)
	}
	for i := range f.Units {
		s.Units = append(s.Units, storeUnit(&f.Units[i]))
	}
	for _, l := range f.Laid {
		s.Laid = append(s.Laid, snapshot.Laid{ID: l.Terrain.ID, At: l.At})
	}
	for _, frame := range f.Stack {
		s.Stack = append(s.Stack, snapshot.Frame{
			Script: frame.Script[0].In, Next: frame.Next, Hook: frame.Hook != nil, Card: storeCard(frame.Card),
			Self: frame.Self, Target: frame.Target, Source: frame.Source, Tile: frame.Tile,
			Amount: frame.Amount, Rank: frame.Rank, Cause: frame.Cause,
		})
	}
	for _, use := range f.Uses {
		s.Uses = append(s.Uses, snapshot.Use(use))
	}
	for _, it := range b.items {
		s.Items = append(s.Items, snapshot.Item{Loot: it.Snapshot(), Where: it.where, At: it.at, Serial: it.serial})
	}
	return s
}

func storeCard(c *def.Card) []snapshot.Card {
	if c == nil {
		return nil
	}
	return snapshot.Cards([]*def.Card{c})
}

func storeUnit(u *field.Unit) snapshot.Unit {
	s := snapshot.Unit{
		ID: u.ID, Role: u.Role, At: u.At, Dead: u.Dead, Health: u.Health, MaxHealth: u.MaxHealth, Armour: u.Armour,
		Design: u.Design, Level: u.Level, Paid: u.Paid, Aim: u.Aim.List(), Pattern: u.Pattern, Chased: u.Chased,
		Cycle: u.Cycle, Serial: u.Serial, Asleep: u.Asleep, Roused: u.Roused, Pinned: u.Pinned, Shown: snapshot.Force(u.Shown),
	}
	for _, stack := range u.Statuses {
		s.Statuses = append(s.Statuses, snapshot.Status{ID: stack.Status.ID, Stacks: stack.N, Fresh: stack.Fresh})
	}
	if u.Enemy != nil {
		s.Enemy = u.Enemy.ID
		for i := range u.Enemy.Moves {
			if u.Intent == &u.Enemy.Moves[i] {
				s.Intent = i + 1
			}
		}
	}
	return s
}
