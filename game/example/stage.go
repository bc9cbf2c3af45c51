package example

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/tower"
)

// endless is more rounds than an example can play.
const endless = 99

// stage sets the board out, deals the hand and runs what is given.
func (t *trial) stage() (err error) {
	if t.board, err = readBoard(t.Board, t.content.Terrains); err != nil {
		return fmt.Errorf("board: %w", err)
	}
	if t.Plus {
		if t.card == nil || t.card.Upgraded == nil {
			return errors.New("plus is only for a card with an upgrade")
		}
		t.card = t.card.Upgraded
	}
	bench := &t.content.Bench
	// A second wave is always to come, so the turn goes on when the last enemy falls.
	encounter := &def.Encounter{Map: &def.Map{Layout: t.board.layout}, Waves: make([]def.Wave, 2), Rules: bench.Rules}
	encounter.Rules.WaveGap = new(endless)
	setup := battle.Setup{Content: t.content, Encounter: encounter, Diver: t.diver(), Designs: []tower.Parts{t.design()}}
	if r := t.relic; r != nil {
		setup.Held = []def.Held{{Name: r.Name, Passive: &r.Passive, Rank: 1}}
	}
	start := battle.Start{
		Health: bench.Health, MaxHealth: bench.Health + bench.Missing, Salves: 1,
		Ore: []int{10, 20}, Deck: slices.Repeat([]*def.Card{&bench.Blank}, bench.Deck),
	}
	marks, placed := t.placed()
	if t.battle, err = battle.New(setup, start, placed, &t.log); err != nil {
		return err
	}
	t.name(marks)
	if err := t.battle.Release(&t.log); err != nil {
		return err
	}
	at, _ := t.locate(t.board.first("a1*"))
	if err := t.battle.Perform(append(t.deal(), t.Given...), at, &t.log); err != nil {
		return err
	}
	return t.battle.Release(&t.log)
}

// diver has the resources that the example names, and those that replace none of the defaults.
func (t *trial) diver() *def.Diver {
	var d def.Diver
	for _, r := range t.content.Resources.Sorted() {
		if _, named := t.Resources[r.ID]; named || len(r.Pays) == 0 {
			d.Resources = append(d.Resources, r)
		}
	}
	return &d
}

// design is the bench's, with the example's parts in their slots. No rarity adds to them.
func (t *trial) design() (design tower.Parts) {
	bench := &t.content.Bench
	for _, p := range slices.Concat([]*def.Part{&bench.Muzzle, &bench.Bearing, &bench.Base, t.part}, t.Parts) {
		if p != nil {
			design[p.Slot].Part = p
		}
	}
	return design
}

func (t *trial) placed() (marks []rune, placed []battle.Placed) {
	var kinds [len(enemies)]*def.Enemy
	kinds[0] = t.enemy
	copy(kinds[:], t.Enemies)
	for i, mark := range enemies + towers {
		at, ok := t.board.tiles[mark]
		if !ok {
			continue
		}
		p := battle.Placed{At: at}
		if i < len(kinds) {
			p.Enemy = cmp.Or(kinds[i], &t.content.Bench.Dummy)
		}
		marks, placed = append(marks, mark), append(placed, p)
	}
	return marks, placed
}

// name learns the units' ids from the order in which they came.
func (t *trial) name(marks []rune) {
	t.units = map[rune]event.UnitID{diver: event.Diver}
	for _, e := range t.log.Events {
		if len(marks) > 0 && (e.Kind == event.Entered || e.Kind == event.Built) {
			t.units[marks[0]], marks = e.Unit, marks[1:]
		}
	}
}

func (t *trial) deal() (script def.Script) {
	for _, card := range append([]*def.Card{t.card}, t.Cards...) {
		if card != nil {
			script = append(script, def.Effect{Do: def.DoAddCard, Card: card})
		}
	}
	return script
}
