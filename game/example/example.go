// Package example plays the examples that cards, parts, relics, divers and enemies carry, by the real rules.
package example

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/view"
)

// All plays each example in turn. It gives the example's key, such as
// "card.shove.examples.1", and nil or an error that shows the board.
func All(c *def.Content) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, s := range subjects(c) {
			for i := range s.examples {
				t := trial{content: c, subject: s, Example: &s.examples[i]}
				if !yield(fmt.Sprintf("%s.examples.%d", s.key, i+1), t.run()) {
					return
				}
			}
		}
	}
}

// subject is an entry with examples. One of its kinds is set.
type subject struct {
	key      string
	examples []def.Example
	card     *def.Card
	part     *def.Part
	relic    *def.Relic
	player   *def.Diver
	enemy    *def.Enemy
}

func subjects(c *def.Content) (all []subject) {
	for _, e := range c.Cards.Sorted() {
		all = append(all, subject{key: "card." + string(e.ID), examples: e.Examples, card: e, part: e.Muzzle})
	}
	for _, e := range c.Parts.Sorted() {
		all = append(all, subject{key: "part." + string(e.ID), examples: e.Examples, part: e})
	}
	for _, e := range c.Divers.Sorted() {
		all = append(all, subject{key: "diver." + string(e.ID), examples: e.Examples, player: e})
	}
	for _, e := range c.Relics.Sorted() {
		all = append(all, subject{key: "relic." + string(e.ID), examples: e.Examples, relic: e})
	}
	for _, e := range c.Enemies.Sorted() {
		all = append(all, subject{key: "enemy." + string(e.ID), examples: e.Examples, enemy: e})
	}
	return all
}

// trial is one example being played.
type trial struct {
	*def.Example
	subject
	content *def.Content
	board   board
	battle  *battle.Battle
	log     event.Log
	// units holds the ids of the units that the board's characters stand for.
	units map[rune]event.UnitID
}

func (t *trial) run() error {
	if err := t.stage(); err != nil {
		return err
	}
	before := t.battle.View()
	t.log.Events = nil
	for _, action := range t.actions() {
		if err := t.do(action); err != nil {
			return t.failure([]string{fmt.Sprintf("%q: %v", action, err)})
		}
	}
	j := judge{trial: t, before: before, after: t.battle.View()}
	switch j.all(); {
	case j.expectations == 0:
		return errors.New("the example expects nothing; add such as a.lost = 5")
	case len(j.misses) > 0:
		return t.failure(j.misses)
	}
	return nil
}

// failure says what went wrong, and shows how things stand.
func (t *trial) failure(misses []string) error {
	v := t.battle.View()
	lines := append([]string{strings.Join(misses, "; ")}, t.draw(v)...)
	for _, u := range v.Units {
		lines = append(lines, fmt.Sprintf("%c %s", t.markOf(u), summary(u)))
	}
	lines = append(lines, fmt.Sprintf("coin %d, energy %d, steps %d, hand %d", v.Coin, v.Energy, v.Steps, len(v.Hand)))
	return errors.New(strings.Join(lines, "\n    "))
}

func summary(u view.Unit) string {
	text := fmt.Sprintf("%s at %s, health %d/%d", u.Name, tileName(u.At), u.Health, u.MaxHealth)
	if u.Armour > 0 {
		text += fmt.Sprintf(", armour %d", u.Armour)
	}
	for _, s := range u.Statuses {
		text += fmt.Sprintf(", %s %d", s.Name, s.Rank)
	}
	if u.Pinned {
		text += ", pinned"
	}
	return text
}
