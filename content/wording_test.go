package content_test

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/language"
)

func TestCardsAndHooksReadAsWritten(t *testing.T) {
	cases := [][2]string{
		{"x = true, resource = 'heat', effects = [{ do = 'armour', plus = 2, per = 'spent' }]", "Gain 2 armour per Heat spent."},
		{"effects = [{ do = 'fetch', pile = 'draw', top = 3, amount = 1 }]", "Look at your next 3 cards and take a card."},
		{"effects = [{ do = 'fetch', pile = 'discard', type = 'attack', amount = 1 }]", "Take an attack from your discards."},
		{"effects = [{ do = 'exhaust', type = 'curse' }, { do = 'discard' }]", "Exhaust all curses. Discard your hand."},
		{"effects = [{ do = 'discard', amount = 2, up_to = true, then = [{ do = 'draw', amount = 1 }] }]", "Discard up to 2 cards, and for each: draw 1."},
		{"unplayable = true, hooks = [{ on = 'discard', effects = [{ do = 'draw', amount = 2 }] }]", "When you discard this: draw 2. Unplayable."},
		{"unplayable = true, hooks = [{ on = 'dash', effects = [{ do = 'damage', amount = 1, to = 'self' }] }]", "While in hand, when you dash: take 1 damage. Unplayable."},
		{"exhaust = true, hooks = [{ on = 'card_cost', effects = [{ do = 'add', plus = -1, per = 'towers' }] }]", "Costs 1 less per tower. Once a floor."},
		{"target = 'tile', effects = [{ do = 'walk', amount = 2, to = 'towers', around = 'target' }]", "Walk all towers 2 steps toward it."},
		{"target = 'enemy', effects = [{ do = 'pin', if = { is = 'flanked', and.is = 'aiming' } }]", "Pin it if it is flanked and aiming."},
	}
	toml := `resource.heat = { refill = "keep" }
enemy.shard.hooks = [
  { on = "taking", from = "shot", effects = [{ do = "prevent" }] },
  { on = "taking", from = "hit", per_turn = 1, effects = [{ do = "scale", amount = 50 }] },
  { on = "pinning", effects = [{ do = "prevent" }, { do = "armour", amount = 2 }] },
]
`
	for i, tc := range cases {
		toml += fmt.Sprintf("card.c%d = { %s }\n", i, tc[0])
	}
	c := contenttest.Rules(t, toml)
	for i, tc := range cases {
		if got := language.CardText(c.Cards[def.ID(fmt.Sprint("c", i))]); got != tc[1] {
			t.Errorf("%s reads %q, want %q", tc[0], got, tc[1])
		}
	}
	want := "Takes no damage from shots. Once a turn, it takes half damage from a hit. When it would be pinned: gain 2 armour instead."
	if got := language.UnitText(&c.Enemies["shard"].Passive, 1); got != want {
		t.Errorf("the enemy reads %q, want %q", got, want)
	}
}

func TestEveryRelicReadsInTwoLines(t *testing.T) {
	const twoLines = 110
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range c.Relics.Sorted() {
		if text := strings.TrimSpace(language.DiverText(&r.Passive, 1) + " " + language.RunText(r.Effects)); len(text) > twoLines {
			t.Errorf("%s takes %d characters: %s", r.ID, len(text), text)
		}
	}
}
