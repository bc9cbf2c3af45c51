package content_test

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/example"
)

func TestAModMayNameARemovedCard(t *testing.T) {
	renamed := writeMod(t, "renamed", "", "cards.toml", `
card.jab = { formerly = ["poke"], cost = 1, target = "enemy", effects = [{ do = "damage", amount = 2 }] }
pool.common.cards.add = ["jab"]`)
	for _, tc := range []struct {
		text, warning string
		damage        int
	}{
		{`kit.surveyor.deck.add = ["poke"]`, `"poke" has been replaced by "jab"`, 2},
		{`pool.common.cards = { remove = ["poke"], add = ["poke"] }`, `"poke" has been replaced by "jab"`, 2},
		{`card.guard.effects.add = [{ do = "add_card", card = "poke" }]`, `"poke" has been replaced by "jab"`, 2},
		{`card.guard.examples = [{ board = "@a", cards = ["poke"], do = ["play poke"], a.lost = 2 }]`, `"poke" has been replaced by "jab"`, 2},
		{`card.poke = { effects.1.amount = 7, examples = [{ board = "@a", a.lost = 99 }] }`, "replaced by card.jab, which is changed", 7},
		{`card.poke = { effects.1.amount = 7, effects.2.amount = 1 }`, "left out, as it does not fit that: there is no place 2", 2},
		{`card.poke = { effects.1.amount = 7, target = "none" }`, "replaced by card.jab, and the change is left out", 2},
	} {
		r := check(t, renamed, writeMod(t, "old", "'renamed'", "old.toml", tc.text))
		if len(r.Problems.Errors()) > 0 || !strings.Contains(r.Problems.Error(), tc.warning) {
			t.Errorf("%s: want only warnings, one with %q, got:\n%v", tc.text, tc.warning, r.Problems)
		} else if got := r.Content.Cards["jab"].Effects[0].Amount; got != tc.damage || r.Content.Cards["poke"] != nil {
			t.Errorf("%s: Jab deals %d, want %d, and no Poke", tc.text, got, tc.damage)
		}
	}
}

func TestEveryRemovedCardCanStillBeListedAndChanged(t *testing.T) {
	shipped, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	var ids, changes string
	var warnings []string
	for _, card := range shipped.Cards {
		for _, id := range card.Formerly {
			ids += fmt.Sprintf("%q,", id)
			changes += fmt.Sprintf("card.%s = { cost = 1, effects.1.amount = 2 }\n", id)
			warnings = append(warnings, fmt.Sprintf("%q has been replaced by %q", id, card.ID), "replaced by card."+string(card.ID))
		}
	}
	text := changes + "pool.common.cards.add = [" + ids + "]\nkit.surveyor.deck.add = [" + ids + "]"
	r := content.Check(content.Files(), example.All, writeMod(t, "old", "", "old.toml", text))
	if errs := r.Problems.Errors(); len(errs) > 0 || len(warnings) == 0 {
		t.Fatalf("%d warnings are wanted, and the errors are:\n%v", len(warnings), errs)
	}
	for _, want := range warnings {
		if !strings.Contains(r.Problems.Error(), want) {
			t.Errorf("no warning says %s", want)
		}
	}
}
