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
	setup.Held = t.held()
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
	if t.enemy != nil && t.enemy.Ally {
		at, _ := t.locate(t.board.first("*"))
		if err := t.battle.Perform(def.Script{{Do: def.DoSummon, Enemy: t.enemy, Amount: 1}}, at, &t.log); err != nil {
			return err
		}
	}
	at, _ := t.locate(t.board.first("a1*"))
	if err := t.battle.Perform(append(t.deal(), t.Given...), at, &t.log); err != nil {
		return err
	}
	return t.release()
}

// release passes any Wait or Gate, and learns the id of the first ally.
func (t *trial) release() error {
	err := t.battle.Release(&t.log)
	if i := slices.IndexFunc(t.log.Events, func(e event.Event) bool { return e.Kind == event.Summoned }); i >= 0 && t.units[ally] == 0 {
		t.units[ally] = t.log.Events[i].Unit
	}
	return err
}

// diver is the one named, or else has the resources that the example names, and those that replace none of the defaults.
func (t *trial) diver() *def.Diver {
	var d def.Diver
	if as := cmp.Or(t.As, t.player); as != nil {
		return as
	}
	for _, r := range t.content.Resources.Sorted() {
		if _, named := t.Resources[r.ID]; named || len(r.Pays) == 0 {
			d.Resources = append(d.Resources, r)
		}
	}
	return &d
}

// held returns the passives of the example's diver and relics.
func (t *trial) held() []def.Held {
	d := t.diver()
	held := []def.Held{{Name: d.Name, Passive: &d.Passive, Rank: 1}}
	for _, r := range append([]*def.Relic{t.relic}, t.Relics...) {
		if r != nil {
			held = append(held, def.Held{Name: r.Name, Passive: &r.Passive, Rank: 1})
		}
	}
	return held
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
	if t.enemy != nil && !t.enemy.Ally {
		kinds[0] = t.enemy
	}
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
