package example_test

import (
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/example"
)

// play returns how an entry's one example fails, or nothing.
func play(t *testing.T, entry, text string) string {
	t.Helper()
	for key, err := range example.All(contenttest.Rules(t, entry+".examples = [{ "+text+" }]")) {
		if key != entry+".examples.1" {
			t.Errorf("the key is %q", key)
		}
		if err != nil {
			return err.Error()
		}
		return ""
	}
	return "it was not played"
}

func TestExamplesThatHold(t *testing.T) {
	for _, tc := range [][2]string{
		{"card.shove", `board = "@a.*", a = { lost = 3, at = "*" }, energy = 2, hand = 2`},
		{"card.shove", `board = "@a#", plus = true, a = { lost = 8, at = "1,0" }`},
		{"card.strike", `board = "@b.a", enemies = ["block", "prism"], cards = ["strike"], do = ["play b", "play strike b"], b.gone = true, foes = 1`},
		{"card.strike", `board = "@a", given = [{ do = "damage", amount = 25 }], a.lost = 5, a.gone = true, energy = 2`},
		{"card.ignite", `board = "@.a", a = { has = "burn", stacks = 3 }`},
		{"card.mend", `board = "@.a", diver = { lost = -4, health = 34 }`},
		{"card.vault", `board = "@.*a", diver.at = "*"`},
		{"card.dilemma", `board = "@.a", do = ["play", "choose 1"], diver.armour = 4`},
		{"card.cold_snap", `board = "@.1a", a.pinned = true`},
		{"part.lance", `board = "@.a.1", a = { lost = 8, pinned = true }`},
		{"part.tripod", `board = "@*..a/.....", do = ["build *", "upgrade *", "step down"], coin = 1, towers = 1, steps = 1`},
		{"part.ring", `board = "@12.a", parts = ["plinth"], do = ["upgrade 1", "scrap 2"], t1 = { level = 2, health = 16 }, t2.gone = true`},
		{"enemy.shard", `board = "@*..a", a.at = "*", diver.lost = 5`},
		{"enemy.monolith", `board = "@.a", given = [{ do = "damage", amount = 30 }], do = ["salve"], a.health = 60, diver.lost = -8`},
	} {
		if failure := play(t, tc[0], tc[1]); failure != "" {
			t.Errorf("%s { %s }: %s", tc[0], tc[1], failure)
		}
	}
}

func TestEveryExpectationCanFail(t *testing.T) {
	for text, want := range map[string]string{
		`a.lost = 1`: "a.lost = 1, found 5", `a.health = 1`: "a.health = 1, found 25", `diver.armour = 1`: "diver.armour = 1, found 0",
		`a.at = "*"`: "a.at = 3,0, found 1,0", `a.has = "burn"`: "a.has burn", `a = { has = "burn", stacks = 1 }`: "a.stacks = 1, found 0",
		`t1.level = 2`: "t1.level = 2, found 1", `a.pinned = true`: "a.pinned", `a.gone = true`: "a.gone", `coin = 0`: "coin = 0, found 6",
		`energy = 0`: "found 2", `steps = 0`: "found 2", `hand = 0`: "found 2", `towers = 0`: "found 1", `foes = 0`: "found 1",
		`terrain = "mud"`: "found bare floor", `b.lost = 0`: "the board has no b", `a.stacks = 1`: "needs a.has",
		`plus = false`: "expects nothing", `do = ["jump"]`: "expected play, end", `do = ["step up"]`: `"step up": `,
		`do = ["play dart"]`: `no card "dart"`, `do = ["build 9,9"]`: "x,y on it",
	} {
		if got := play(t, "card.strike", `board = "@a1*", `+text); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAFailureShowsTheBoard(t *testing.T) {
	const want = `expected a.lost = 1, found 3
    @ . * a
    # . . 1
    @ You at 0,0, health 30/40
    a Dummy at 3,0, health 27/30
    1 Muzzle at 3,1, health 10/10
    coin 6, energy 2, steps 2, hand 2`
	if got := play(t, "card.shove", `board = "@a*./#..1", a.lost = 1`); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
