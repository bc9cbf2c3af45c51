package run

import (
	"slices"
	"strconv"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/tower"
	"lodefall/game/snapshot"
)

// Snapshot returns the run as it is stored. It shares no memory with the run.
func (r *Run) Snapshot() snapshot.Run {
	s := snapshot.Run{Plan: storePlan(r.Plan()), RunState: r.store()}
	if len(r.undo.commands) > 0 {
		s.Undo = &snapshot.Undo{From: r.undo.from.store(), Commands: slices.Clone(r.undo.commands)}
	}
	return s
}

func storePlan(p Plan) snapshot.Plan {
	s := snapshot.Plan{
		Mode: p.Mode, Number: p.Number, Seed: p.Seed, Level: p.Level.ID, Kit: p.Kit.ID, Floor: p.Floor,
		Checkpoint: p.Checkpoint, Bank: p.Bank, Ghost: append([]int(nil), p.Ghost...), Stage: p.Stage,
		Loadout: mapped(p.Loadout, func(w Worn) snapshot.GearLevel { return snapshot.GearLevel{ID: w.Gear.ID, Level: w.Level} }),
		Skills:  mapped(p.Skills, func(k Known) snapshot.SkillLevel { return snapshot.SkillLevel{ID: k.Skill.ID, Level: k.Level} }),
		Designs: mapped(p.Designs, func(d tower.Parts) []snapshot.Piece {
			return mapped(filter(d[:], func(p def.Piece) bool { return p.Part != nil }), storePiece)
		}),
	}
	if p.Encounter != nil {
		s.Encounter = p.Encounter.ID
	}
	if len(p.Deck) > 0 {
		s.Deck = snapshot.Cards(p.Deck)
	}
	return s
}

func (r *Run) store() snapshot.RunState {
	s := snapshot.RunState{
		Stop: r.stop, Floor: r.floor, Trail: mapped(r.trail, visit.store), Splits: slices.Clone(r.splits), Chosen: r.chosen,
		Luck: strconv.FormatUint(uint64(r.luck), 16), Won: r.won, Stock: mapped(r.stock, ware.store), Outcome: slices.Clone(r.outcome),
		Lesson: snapshot.LessonStep{Stage: r.lesson.stage, Prompt: r.lesson.prompt, Looted: r.lesson.looted},
		Asks:   mapped(r.asks, func(a ask) snapshot.Ask { return snapshot.Ask{Kind: a.kind, Floor: a.floor, Least: a.least} }),
		Choice: ids(r.choice), HealDue: r.healDue,
		Health: r.health, Vigour: r.vigour, Salves: r.salves, Deck: snapshot.Cards(r.deck),
		Worn: ids(r.worn), Boons: ids(r.boons), Buffs: ids(r.buffs),
		Attempt: r.attempt.Snapshot(), Tally: snapshot.TallyOf(&r.tally), Met: slices.Clone(r.met),
		Cause: r.End().Cause, Fault: r.End().Fault,
	}
	if r.battle != nil {
		s.Battle = new(r.battle.Snapshot())
	}
	if len(r.offer.cards) > 0 {
		s.Offer = snapshot.Offer{Cards: snapshot.Cards(r.offer.cards), Gold: r.offer.gold, Parts: mapped(r.offer.parts, storePiece)}
	}
	for place := range r.places(command.Grid) {
		if it := r.at(place); it.Part != nil {
			s.Parts = append(s.Parts, snapshot.OwnedPart{Piece: storePiece(it.Piece), At: place, Ceiling: int(it.ceiling), New: it.fresh})
		}
	}
	return s
}

func ids[T interface{ Head() *def.Entry }](entries []T) []def.ID {
	return mapped(entries, func(e T) def.ID { return e.Head().ID })
}

func storePiece(p def.Piece) snapshot.Piece { return snapshot.Piece{ID: p.Part.ID, Rarity: p.Rarity} }

func (v visit) store() snapshot.Visit {
	s := snapshot.Visit{Path: v.path}
	switch {
	case v.encounter != nil:
		s.Encounter = v.encounter.ID
	case v.event != nil:
		s.Event = v.event.ID
	default:
		s.Shop = v.shop.ID
	}
	return s
}

func (w ware) store() snapshot.Ware {
	s := snapshot.Ware{Sold: w.sold}
	switch {
	case w.part.Part != nil:
		s.Part = new(storePiece(w.part))
	case w.card != nil:
		s.Card = w.card.ID
	case w.skill != nil:
		s.Skill = w.skill.ID
	}
	return s
}
