package battle

import (
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Restore goes on from state that [state.Read] has checked field by field, and tells r if the
// fields do not agree. A Wait or a Gate that held it passes at once. The error is a fault in
// what then resolves, as from [Battle.Apply], which is no fault of the save.
//
// Content can change between releases, so what has merely gone out of date is
// mended: a unit in what is now a wall steps aside, and a move or a script that is gone is dropped.
func Restore(setup Setup, s *state.Battle, r *state.Reader) (*Battle, error) {
	b := prepare(setup, layoutOf(setup, s.Rows))
	f := &b.f
	f.Battle.CopyFrom(s)
	f.Derive()
	b.checkUnits(r)
	b.checkRound(r)
	if r.Err() != nil {
		return nil, nil //nolint:nilerr // the reader holds what is wrong with the save
	}
	b.repair()
	if f.Hold == view.HoldNone {
		return b, nil
	}
	// A Choice is still on the stack, so it is asked again.
	f.Hold = view.HoldNone
	if err := b.resolve(); err != nil {
		return b, err
	}
	return b, b.Release(nil)
}

// layoutOf returns the board that was made for a fight. If none was, or its terrain is gone, it is the map as written.
func layoutOf(setup Setup, rows []string) *def.Layout {
	if layout, err := def.ReadLayout(strings.Join(rows, "\n"), setup.Content.Terrains); err == nil {
		return &layout
	}
	return &setup.Encounter.Map.Layout
}

func (b *Battle) checkUnits(r *state.Reader) {
	f := &b.f
	var taken grid.Set
	var last event.UnitID
	for i := range f.Units {
		u := &f.Units[i]
		r.Require(u.ID > last && u.ID <= f.NextID && (i > 0 || u.ID == event.Diver), "the units are out of order")
		r.Require((u.Role == view.RoleDiver) == (i == 0), "the diver is not the first unit, and only that")
		r.Require(f.Board.Fits(u.Size).Has(u.At), "something lies off the board")
		r.Require(u.Dead || !taken.Meets(u.Tiles()), "two units share a tile")
		r.Require(!u.Dead || i > 0 && f.Hold != view.HoldNone, "a dead unit is on the board")
		r.Require(u.Health <= u.MaxHealth && (u.Dead || u.Health > 0), "a unit has no health, or too much")
		r.Require(u.Role != view.RoleTower || int(u.Design) < len(f.Designs) && u.Level >= 1, "a tower has no design, or no level")
		built := u.Role == view.RoleDiver || u.Role == view.RoleTower
		r.Require((built || u.Role == view.RoleAlly) == (u.Side == view.SideDiver), "a unit's role and side disagree")
		r.Require(built == (u.Kind == nil), "a unit's role and kind disagree")
		r.Require(u.Side == view.SideEnemy || u.Intent == 0 && u.Size == 1, "the diver, a tower or an ally has an intent or a size")
		r.Require(!u.Asleep || u.Role.Lurks() && u.Intent == 0, "an enemy sleeps that cannot")
		if last = u.ID; u.Dead {
			f.Fallen++
		} else {
			taken = taken.Or(u.Tiles())
		}
	}
}

func (b *Battle) checkRound(r *state.Reader) {
	f := &b.f
	held := f.Hold != view.HoldNone
	r.Require(f.Outcome == state.OnFloor, "the floor has been left")
	r.Require(f.Phase == state.PlayerPhase || held, "the round has stopped for no reason")
	r.Require(!f.Calm || f.Won, "the floor is calm before victory")
	r.Require(len(f.Hand) <= f.Tuning.Battle.HandLimit.Max, "the hand holds too many cards")
	r.Require(f.Seen <= len(f.Draw), "more cards are seen than the draw pile holds")
	r.Require(len(f.Stack)+len(f.Deferred) == 0 || held, "effects wait for no reason")
	r.Require(!f.LodeOpen() || len(f.Lode.Ore) > 0 && f.Board.Has(f.Lit()), "the lode is open, with no ore or no side to drill it from")
	for _, frame := range slices.Concat(f.Stack, f.Deferred) {
		r.Require(f.Unit(frame.Self) != nil && !frame.Script.Any(outOfScope), "an effect belongs to nobody in the battle")
	}
	for _, it := range f.Items {
		r.Require(it.Valid() && f.Board.Has(it.At), "a piece of loot is nothing, or lies off the board")
	}
}

func outOfScope(e *def.Effect) bool { return effect.VerbSpec(e.Do).Scope&def.InBattle == 0 }

// repair fits the state to today's content.
func (b *Battle) repair() {
	f := &b.f
	f.InitResources()
	f.Waves, f.Vault = min(f.Waves, len(b.encounter.Waves)), f.Vault && len(f.Layout.Vault) > 0
	f.Chests = f.Chests.And(f.Board)
	f.Stack = slices.DeleteFunc(f.Stack, func(frame state.Frame) bool { return frame.Next >= len(frame.Script) })
	f.Laid = slices.DeleteFunc(f.Laid, func(l view.Laid) bool { return !f.Board.Less(f.Reserved).Has(l.At) })
	f.Derive()
	for i := range f.Units {
		u := &f.Units[i]
		if u.Kind != nil && int(u.Intent) > len(u.Kind.Moves) {
			u.Intent = 0
		}
		if u.Aim = u.Aim.And(f.Board); u.Intent == 0 || u.Move().Kind != def.Aimed {
			u.Aim = noTiles
		}
		if !f.Ground.Less(f.Forbidden(u)).Fits(u.Size).Has(u.At) {
			u.At, _ = f.Free().Less(f.Forbidden(u)).Fits(u.Size).Nearest(u.At)
		}
	}
	b.markCarriers()
}
